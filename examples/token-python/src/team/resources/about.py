from mcp.server import MCPServer


def about() -> str:
    """Say what this server is for."""
    return "This server counts words and explains topics."


def register(server: MCPServer) -> None:
    server.resource("info://about", title="About this server", mime_type="text/plain")(about)
