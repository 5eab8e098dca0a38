"""Answer a tool's call with the API's answer to a request."""

import base64
from collections.abc import Sequence
from typing import Annotated
from weakref import WeakKeyDictionary

from mcp.server import MCPServer
from mcp.server.mcpserver import Context
from mcp.server.mcpserver.exceptions import ToolError
from mcp.types import CallToolResult, ImageContent, TextContent
from pydantic import Field

from .api import OMIT, ApiError, Request
from .lifespan import State

Fields = Annotated[list[str], Field(description="Keep only these fields, like id or owner.name.")]
# The arguments that each tool of a server takes.
_ARGUMENTS: WeakKeyDictionary[MCPServer, dict[str, list[str]]] = WeakKeyDictionary()


async def respond(
    ctx: Context[State], request: Request, fields: Sequence[str] = OMIT
) -> CallToolResult:
    await _refuse_unknown_arguments(ctx)
    api = ctx.request_context.lifespan_context.api
    try:
        result = await api.call(request, () if fields is OMIT else fields)
    except ApiError as error:
        raise ToolError(str(error)) from error
    if isinstance(result.content, bytes):
        data = base64.b64encode(result.content).decode()
        return CallToolResult(content=[ImageContent(data=data, mime_type=result.media)])
    texts = filter(None, [result.content, result.notes])
    return CallToolResult(content=[TextContent(text=text) for text in texts])


async def _refuse_unknown_arguments(ctx: Context[State]) -> None:
    """The SDK ignores a misspelt argument, and a request without it would mean something else."""
    call = ctx.request_context.params or {}
    takes = _ARGUMENTS.setdefault(ctx.mcp_server, {})
    if call["name"] not in takes:
        tools = await ctx.mcp_server.list_tools()
        takes |= {tool.name: list(tool.input_schema["properties"]) for tool in tools}
    if unknown := set(call.get("arguments") or {}) - set(takes[call["name"]]):
        names, known = ", ".join(sorted(unknown)), ", ".join(takes[call["name"]])
        raise ToolError(f"Unknown arguments: {names}. This tool takes: {known}.")
