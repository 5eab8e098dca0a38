from typing import Annotated

from mcp.server import MCPServer
from mcp.server.mcpserver.exceptions import ToolError
from mcp.types import ToolAnnotations
from pydantic import Field

from .. import database


async def describe_table(
    table: Annotated[str, Field(description="Its name, as list_tables gives it, without quotes.")],
) -> database.Description:
    """Get the columns, keys, foreign keys and indexes of a table or view."""
    try:
        return await database.describe(table)
    except database.ERRORS as error:
        raise ToolError(str(error)) from error


def register(server: MCPServer) -> None:
    server.add_tool(
        describe_table,
        title="Describe a table",
        annotations=ToolAnnotations(read_only_hint=True, open_world_hint=False),
    )
