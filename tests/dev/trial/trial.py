import os
from pathlib import Path
from typing import Annotated

import anyio
from mcp.server import MCPServer
from mcp.server.mcpserver import Context, Elicit, ElicitationResult, Resolve
from pydantic import BaseModel

VERSION = "v1"


class Answer(BaseModel):
    sure: bool


async def version() -> str:
    return f"{VERSION} {os.environ.get('FLAVOUR', '')}".strip()


async def slow(file: str, ctx: Context) -> str:
    """Adds a line to the file, and runs until the file is gone."""
    path = anyio.Path(file)
    async with await path.open("a") as runs:
        await runs.write("run\n")
    await ctx.report_progress(1, 4, "waiting")
    while await path.exists():
        await anyio.sleep(0.02)
    return VERSION


def question() -> Elicit[Answer]:
    return Elicit("Sure?", Answer)


async def ask(answer: Annotated[ElicitationResult[Answer], Resolve(question)]) -> str:
    return f"{VERSION} {answer.action}"


async def crash() -> str:
    os._exit(7)


def descend(depth: int) -> str:
    return climb(depth - 1) if depth else Path("no-such-file").read_text()


def climb(depth: int) -> str:
    return descend(depth)


async def fail() -> str:
    try:
        return descend(40)
    except OSError as error:
        raise RuntimeError("the report failed") from error


def register(server: MCPServer) -> None:
    for tool in (version, slow, ask, crash, fail):
        server.add_tool(tool)
    # MORE
