"""Tools that the deployment tests add to a project. trials.ts has the same ones."""

import os
import sys
from typing import Annotated

import anyio
from mcp.server import MCPServer
from mcp.server.auth.middleware.auth_context import get_access_token
from mcp.server.mcpserver import Context, Elicit, Resolve
from mcp.server.mcpserver.exceptions import ToolError
from pydantic import BaseModel


class Confirm(BaseModel):
    ok: bool


running: list[float] = []


async def busy() -> str:
    return str(len(running))


async def slow(seconds: float, ctx: Context) -> str:
    await ctx.report_progress(1, 2)
    running.append(seconds)
    try:
        await anyio.sleep(seconds)
    finally:
        running.remove(seconds)
    return str(os.getpid())


def ask(ctx: Context) -> Elicit[Confirm]:
    if ctx.client_capabilities is None or ctx.client_capabilities.elicitation is None:
        raise ToolError("cannot ask")
    return Elicit("Erase?", Confirm)


def erase(confirm: Annotated[Confirm, Resolve(ask)]) -> str:
    return "erased" if confirm.ok else "kept"


def whoami() -> str:
    caller = get_access_token()
    return f"{caller.client_id} {caller.subject} {' '.join(caller.scopes)}" if caller else "nobody"


def misbehave(how: str) -> str:
    if how == "crash":
        sys.exit(3)
    if how == "raise":
        raise RuntimeError("private detail")
    return "\udcff"


def register(server: MCPServer) -> None:
    for tool in (slow, busy, erase, whoami, misbehave):
        server.add_tool(tool)
