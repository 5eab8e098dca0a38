"""What the server opens once at start-up, shares between calls, and closes when it stops."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass


@dataclass
class State:
    """Give it a field for each thing that calls share, such as an HTTP client or a pool."""

    # A tool that takes `ctx: Context[State]` finds it in `ctx.request_context.lifespan_context`.


@asynccontextmanager
async def lifespan() -> AsyncIterator[State]:
    # Open things here with `async with`, around the yield.
    yield State()
