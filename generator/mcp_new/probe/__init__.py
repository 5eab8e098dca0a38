"""Start a server and talk to it. The only layer that imports the MCP SDK."""
