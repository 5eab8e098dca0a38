from mcp import MCPError
from mcp.server import MCPServer
from mcp.types import INVALID_PARAMS

from .. import database


async def schema() -> str:
    """The SQL that defines each table, view and index."""
    try:
        return await database.schema()
    except database.ERRORS as error:
        raise MCPError(INVALID_PARAMS, str(error)) from error


def register(server: MCPServer) -> None:
    server.resource("db://schema", title="Database schema")(schema)
