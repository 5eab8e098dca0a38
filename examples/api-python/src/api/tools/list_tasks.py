from typing import Annotated

from mcp.server import MCPServer
from mcp.server.mcpserver import Context
from mcp.types import CallToolResult, ToolAnnotations
from pydantic import Field

from ..api import OMIT, Request
from ..lifespan import State
from ..respond import Fields, respond


async def list_tasks(
    ctx: Context[State],
    done: Annotated[
        bool,
        Field(description="Only tasks that are done, or only those that are not."),
    ] = OMIT,
    page: Annotated[int, Field(description="Which page, from 1.", ge=1)] = OMIT,
    result_fields: Fields = OMIT,
) -> CallToolResult:
    """List the tasks, a page at a time."""
    request = Request("GET", "/tasks", query={"done": done, "page": page})
    return await respond(ctx, request, result_fields)


def register(server: MCPServer) -> None:
    server.add_tool(
        list_tasks,
        title="List tasks",
        annotations=ToolAnnotations(read_only_hint=True),
    )
