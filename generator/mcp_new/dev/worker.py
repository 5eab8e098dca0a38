"""One version of the server: a process that stays for as long as a call holds it."""

import asyncio
import itertools
import json
import threading
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress

import anyio

from ..probe.data import Json
from ..probe.process import Process

CLOSING_SECONDS = 10  # For its lifespan to close.
_numbers = itertools.count(1)


class Gone(Exception):
    """The process ended before it answered."""


class Worker:
    def __init__(self, process: Process, port: int) -> None:
        self.process = process
        self.port = port
        self.number = next(_numbers)
        self.on_message: Callable[[Json], None] = lambda message: None
        self.holds: list[object] = []  # What names each call that it has yet to finish.
        self.is_retired = False
        self.ending = asyncio.Event()
        self.gone = asyncio.Event()
        self._patience: float = CLOSING_SECONDS
        self._asked: dict[str, asyncio.Future[Json | None]] = {}
        self._errands: list[anyio.CancelScope] = []
        self._writer = ThreadPoolExecutor(1)  # A busy server does not read, and its pipe fills.

    async def live(self) -> None:
        """Pass on its messages until it exits or is ended, then clear away all that it started."""
        threading.Thread(target=self._read, args=[asyncio.get_running_loop()], daemon=True).start()
        while not self.ending.is_set() and self.process.exit_status is None:
            with anyio.move_on_after(0.5):  # A child of its own may keep its stdout open.
                await self.ending.wait()
        self.ending.set()
        while self._errands:  # It would wait for a connection of ours, or log that it cut one.
            self._errands[0].cancel()
            await anyio.sleep(0.001)
        await anyio.to_thread.run_sync(self.process.stop, self._patience)
        self._writer.shutdown(wait=False)
        self.gone.set()
        for answer in self._asked.values():
            if not answer.done():
                answer.set_result(None)

    def hold(self, call: object) -> None:
        self.holds.append(call)

    def release(self, call: object) -> None:
        with suppress(ValueError):
            self.holds.remove(call)
        if self.is_retired and not self.holds:
            self.ending.set()

    @contextmanager
    def holding(self, call: object) -> Iterator[None]:
        self.hold(call)
        try:
            yield
        finally:
            self.release(call)

    @contextmanager
    def errand(self) -> Iterator[None]:
        """Work of the proxy's own. It does not hold the worker, and is dropped when that ends."""
        with suppress(Gone), anyio.CancelScope() as scope:
            self._errands.append(scope)
            try:
                yield
            finally:
                self._errands.remove(scope)

    def retire(self) -> None:
        """End it, once its calls have finished."""
        self.is_retired = True
        if not self.holds:
            self.ending.set()

    def abort(self) -> None:
        self.is_retired, self._patience = True, 0
        self.ending.set()

    def send(self, message: Json | bytes) -> None:
        line = message if isinstance(message, bytes) else json.dumps(message).encode()
        if not self.ending.is_set():
            self._writer.submit(self.process.send, line + b"\n")

    async def ask(self, request: Json) -> Json:
        """The reply to a request of our own, over stdio. The client sees neither."""
        if self.gone.is_set():
            raise Gone
        name = f"mcp-new-{next(_numbers)}"
        self._asked[name] = asyncio.Future()
        self.send(request | {"id": name})
        if (reply := await self._asked[name]) is None:
            raise Gone
        return reply

    def _read(self, loop: asyncio.AbstractEventLoop) -> None:
        with suppress(RuntimeError):  # The loop has closed.
            while (message := self.process.receive()) is not None:
                loop.call_soon_threadsafe(self._deliver, message)
            loop.call_soon_threadsafe(self.ending.set)

    def _deliver(self, message: Json) -> None:
        answer = self._asked.pop(str(message.get("id")), None)
        if not answer:
            self.on_message(message)
        elif not answer.done():
            answer.set_result(message)
