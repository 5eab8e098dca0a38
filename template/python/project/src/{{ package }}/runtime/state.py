"""Run the project's lifespan."""

from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager
from typing import NoReturn, cast

from ..lifespan import State, lifespan
from ..settings import MissingSetting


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
