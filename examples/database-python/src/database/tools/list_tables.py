from mcp.server import MCPServer
from mcp.server.mcpserver.exceptions import ToolError
from mcp.types import ToolAnnotations

from .. import database


async def list_tables() -> database.Tables:
    """List the tables and views of the SQLite database."""
    try:
        return await database.tables()
    except database.ERRORS as error:
        raise ToolError(str(error)) from error


def register(server: MCPServer) -> None:
    server.add_tool(
        list_tables,
        title="List tables",
        annotations=ToolAnnotations(read_only_hint=True, open_world_hint=False),
    )
