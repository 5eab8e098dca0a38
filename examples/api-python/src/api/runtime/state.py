"""Run the project's lifespan."""

from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager
from contextvars import ContextVar
from typing import Any, NoReturn, cast

from mcp.server.context import CallNext, HandlerResult, ServerRequestContext

from ..lifespan import State, lifespan
from ..settings import MissingSetting

_current: ContextVar[State] = ContextVar("state")


def current_state() -> State:
    """The state, for code that has no `ctx`. The SDK gives none to a resource with a fixed URI."""
    return _current.get()


async def share_state(ctx: ServerRequestContext[Any], call_next: CallNext) -> HandlerResult:
    _current.set(ctx.lifespan_context)
    return await call_next(ctx)


@asynccontextmanager
async def open_state() -> AsyncIterator[State]:
    """If the lifespan lacks a setting, the server still starts, and calls say which to set."""
    async with AsyncExitStack() as stack:
        try:
            state = await stack.enter_async_context(lifespan())
        except MissingSetting as error:
            state = cast(State, Unopened(error.name))
        yield state


class Unopened:
    def __init__(self, missing: str) -> None:
        self.__missing = missing

    def __getattr__(self, field: str) -> NoReturn:
        raise MissingSetting(self.__missing)
