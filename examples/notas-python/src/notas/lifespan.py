"""Lo que el servidor abre al arrancar, comparte entre llamadas y cierra al detenerse."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass


@dataclass
class State:
    """Añade un campo por cada cosa que compartan las llamadas, como un cliente HTTP."""

    # Una herramienta con `ctx: Context[State]` lo halla en `ctx.request_context.lifespan_context`.


@asynccontextmanager
async def lifespan() -> AsyncIterator[State]:
    # Abre aquí cada cosa con `async with`, alrededor del yield.
    yield State()
