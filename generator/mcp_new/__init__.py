"""Create MCP servers that work at once and stay updatable."""

__version__ = "0.2.0"
