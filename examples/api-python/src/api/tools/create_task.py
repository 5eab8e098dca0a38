from typing import Annotated

from mcp.server import MCPServer
from mcp.server.mcpserver import Context, Elicit, Resolve
from mcp.types import CallToolResult, ToolAnnotations
from pydantic import Field

from .. import confirm
from ..api import Request
from ..lifespan import State
from ..respond import respond


def ask_first(ctx: Context, title: str) -> Elicit[confirm.Answer]:
    """Runs before the tool, perhaps twice, so it must change nothing."""
    return confirm.ask(ctx, "create_task", {"title": title})


async def create_task(
    ctx: Context[State],
    confirmation: Annotated[confirm.Reply, Resolve(ask_first)],
    title: Annotated[str, Field(description="What there is to do.", max_length=200)],
) -> CallToolResult:
    """Create a task, once the user agrees."""
    confirm.require(confirmation)
    return await respond(ctx, Request("POST", "/tasks", body={"title": title}))


def register(server: MCPServer) -> None:
    server.add_tool(
        create_task,
        title="Create a task",
        annotations=ToolAnnotations(read_only_hint=False, destructive_hint=False),
    )
