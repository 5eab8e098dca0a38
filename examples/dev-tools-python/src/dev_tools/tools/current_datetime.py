from mcp.server import MCPServer
from mcp.types import ToolAnnotations

from .. import machine


def current_datetime() -> machine.Now:
    """Get the date and time on the server's machine, with its time zone."""
    return machine.now()


def register(server: MCPServer) -> None:
    server.add_tool(
        current_datetime,
        title="Current date and time",
        annotations=ToolAnnotations(read_only_hint=True, open_world_hint=False),
    )
