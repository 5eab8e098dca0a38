"""The proxy over stdio: one client, in whichever era it opens with."""

import asyncio
import json
import threading
from contextlib import suppress
from functools import partial
from typing import BinaryIO

import anyio

from ..probe.data import Json
from ..probe.targets import START_SECONDS
from . import messages
from .answers import Answers
from .continuity import Listings, Setup, continued, signed
from .messages import ACKNOWLEDGED, CANCELLED, LISTEN, key, method, params
from .reloader import Broken, Reloader
from .worker import Gone, Worker


class StdioProxy:
    def __init__(self, reloader: Reloader, incoming: BinaryIO, outgoing: BinaryIO) -> None:
        self._reloader = reloader
        self._incoming, self._outgoing = incoming, outgoing
        self._answers = Answers(reloader.project)
        self._setup = Setup()
        self._opening: Json = {}  # The client's first request.
        self._opened = asyncio.Event()
        self._can_be_told = asyncio.Event()
        self._left = asyncio.Event()
        self._held: asyncio.Queue[tuple[Json, bytes]] = asyncio.Queue()
        self._calls: dict[str, Json] = {}  # The unanswered requests, held or passed on.
        self._listens: dict[str, Json] = {}

    async def serve(self) -> None:
        """Until the client leaves."""
        threading.Thread(target=self._read, args=[asyncio.get_running_loop()], daemon=True).start()
        async with anyio.create_task_group() as self._tasks:
            self._tasks.start_soon(self._reloader.run, self._greet)
            self._tasks.start_soon(self._pass_on_held)
            self._tasks.start_soon(self._announce_changes)
            await self._left.wait()
            self._tasks.cancel_scope.cancel()

    def _read(self, loop: asyncio.AbstractEventLoop) -> None:
        with suppress(RuntimeError):  # The loop has closed.
            for line in self._incoming:
                loop.call_soon_threadsafe(self._from_client, line.strip())
            loop.call_soon_threadsafe(self._left.set)

    def _write(self, message: Json) -> None:
        try:
            self._outgoing.write(json.dumps(message).encode() + b"\n")
            self._outgoing.flush()
        except OSError:
            self._left.set()

    async def _greet(self, worker: Worker) -> None:
        worker.on_message = partial(self._from_server, worker)
        self._tasks.start_soon(self._answer_for, worker)
        while not self._opened.is_set():  # A server keeps to the era of its first request.
            with anyio.move_on_after(0.1):
                await self._opened.wait()
            if worker.gone.is_set():
                raise Gone
        probe = "server/discover" if messages.envelope(self._opening) else "ping"
        setup = list(self._setup.messages.values()) or [messages.request(probe, self._opening)]
        with anyio.fail_after(START_SECONDS):
            for message in setup:
                if messages.is_request(message):
                    await worker.ask(message)
                else:
                    worker.send(message)
        for listen in self._listens.values():
            worker.send(listen)

    def _from_client(self, line: bytes) -> None:
        """What belongs to a call in flight goes straight to its worker. The rest waits its turn."""
        message = messages.parse(line)
        if messages.is_request(message):
            self._calls[key(message["id"])] = message
            self._opening = self._opening or message
            self._opened.set()
        if going_on := continued(self._reloader, message):
            self._pass_on(*going_on)
        elif method(message) == CANCELLED:
            self._cancel(key(params(message).get("requestId")), message)
        elif line and not messages.is_reply(message):
            self._held.put_nowait((message, line))

    def _cancel(self, call: str, message: Json) -> None:
        self._calls.pop(call, None)
        was_listening = self._listens.pop(call, None)
        for worker in self._reloader.workers:
            if was_listening or call in worker.holds:
                worker.send(message)
                worker.release(call)

    async def _pass_on_held(self) -> None:
        while True:
            message, line = await self._held.get()
            outcome = await self._reloader.current()
            is_request = messages.is_request(message)
            if is_request and key(message["id"]) not in self._calls:  # It was cancelled meanwhile.
                continue
            self._setup.note(message)
            if method(message) in (LISTEN, "notifications/initialized"):
                self._can_be_told.set()
            if is_request and method(message) == LISTEN:  # It outlasts any process, so it is ours.
                self._listens[key(message["id"])] = self._calls.pop(key(message["id"]))
                self._write(messages.acknowledgement(message))
            if isinstance(outcome, Worker):
                self._pass_on(outcome, message, line)
            elif is_request:
                self._fail(key(message["id"]), outcome)

    def _pass_on(self, worker: Worker, message: Json, line: bytes = b"") -> None:
        if messages.is_request(message) and method(message) != LISTEN:
            worker.hold(key(message["id"]))
        worker.send(line or message)

    def _from_server(self, worker: Worker, message: Json) -> None:
        if messages.is_reply(message):
            call = key(message["id"])
            if call in worker.holds and (request := self._calls.pop(call, None)):
                self._write(self._answers.adjusted(request, signed(worker, message)))
                worker.release(call)
        elif method(message) != ACKNOWLEDGED and not self._ends_a_listen(message):
            self._write(signed(worker, message))

    def _ends_a_listen(self, message: Json) -> bool:
        about = key(params(message).get("requestId"))
        return method(message) == CANCELLED and about in self._listens

    async def _answer_for(self, worker: Worker) -> None:
        """A call that a crash cuts short may have had effects, so it fails and is not repeated."""
        await worker.gone.wait()
        for call in worker.holds:
            self._fail(str(call), self._reloader.loss(worker))

    def _fail(self, call: str, broken: Broken) -> None:
        if request := self._calls.pop(call, None):
            self._write(self._answers.instead(request, broken))

    async def _announce_changes(self) -> None:
        await self._can_be_told.wait()
        listings = Listings()
        async for outcome in self._reloader.outcomes():
            if isinstance(outcome, Broken):
                listings.miss()
                continue
            is_legacy = "initialize" in self._setup.messages
            like = {} if is_legacy else self._opening
            with outcome.errand():
                for kind in await listings.changed(partial(self._ask, outcome), like):
                    for listen in [like] if is_legacy else self._listens.values():
                        if notification := messages.list_changed(kind, listen):
                            self._write(notification)

    async def _ask(self, worker: Worker, request: Json) -> Json:
        return self._answers.adjusted(request, await worker.ask(request))
