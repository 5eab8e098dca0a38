"""The lifespan of the tests' shop. The TypeScript one does the same."""

import logging
from contextlib import asynccontextmanager
from dataclasses import dataclass
from itertools import count

import anyio

from . import settings


@dataclass
class State:
    access: str
    calls: count


@asynccontextmanager
async def lifespan():
    milliseconds = settings.number("CLEAN_UP", 0, 0, 9000)
    state = State(settings.SHOP_ACCESS.get(), count(1))
    logging.info("shop opened")
    yield state
    await anyio.sleep(milliseconds / 1000)
    logging.info("shop closed")
