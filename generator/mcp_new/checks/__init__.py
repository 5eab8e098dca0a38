"""Find what would keep a host from using a server."""
