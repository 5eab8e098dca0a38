"""What the server opens once at start-up, shares between calls, and closes when it stops."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass

from . import practice
from .api import Api, connect


@dataclass
class State:
    """Give it a field for each thing that calls share, such as an HTTP client or a pool."""

    # A tool that takes `ctx: Context[State]` finds it in `ctx.request_context.lifespan_context`.
    api: Api


@asynccontextmanager
async def lifespan() -> AsyncIterator[State]:
    # Open things here with `async with`, around the yield.
    with practice.serve() as url:
        async with connect(url) as api:
            yield State(api=api)
