"""A client's HTTP request, and how it reaches a worker: on its own port, in its own session."""

import asyncio
import json
from collections.abc import AsyncIterator
from contextlib import aclosing, asynccontextmanager
from dataclasses import dataclass, field, replace
from functools import cached_property
from weakref import WeakKeyDictionary

import httpx2

from ..probe.data import Json
from . import messages
from .continuity import Setup
from .worker import Gone, Worker

SESSION = "mcp-session-id"
EVENTS = "text/event-stream"
PER_CONNECTION = ("connection", "keep-alive", "transfer-encoding", "content-length", "expect")
MAX_SESSIONS = 1000


@dataclass(frozen=True)
class Request:
    verb: str
    target: bytes  # The path and the query.
    headers: httpx2.Headers
    body: bytes

    @cached_property
    def message(self) -> Json:
        return messages.parse(self.body) if self.is_mcp else {}

    @property
    def is_mcp(self) -> bool:
        return self.target.partition(b"?")[0].rstrip(b"/") == b"/mcp"

    @property
    def session(self) -> str:
        return str(self.headers.get(SESSION, ""))

    def saying(self, message: Json) -> "Request":
        return replace(self, body=json.dumps(message).encode())

    def sibling(self, message: Json) -> "Request":
        """A request of our own, from the same caller."""
        headers = self.headers.copy()
        headers.update(
            {"content-type": "application/json", "accept": f"application/json, {EVENTS}"}
        )
        for name in ("mcp-method", "mcp-name", "last-event-id"):
            headers.pop(name, None)
        if messages.envelope(message):
            headers["mcp-method"] = messages.method(message)
        return Request("POST", self.target, headers, b"").saying(message)


@dataclass
class Session:
    """A 2025 client's session. It keeps the id that it first got, and each worker has another."""

    setup: Setup = field(default_factory=Setup)
    ids: WeakKeyDictionary[Worker, str] = field(default_factory=WeakKeyDictionary)
    opening: asyncio.Lock = field(default_factory=asyncio.Lock)


class Upstream:
    def __init__(self, http: httpx2.AsyncClient) -> None:
        self._http = http
        self._sessions: dict[str, Session] = {}

    def note(self, request: Request, session_id: str, worker: Worker | None) -> None:
        """Follow a request that was accepted, in the session that its response names."""
        if messages.method(request.message) == "initialize" and session_id:
            self._sessions[session_id] = Session()
            if worker:
                self._sessions[session_id].ids[worker] = session_id
            if len(self._sessions) > MAX_SESSIONS:
                del self._sessions[next(iter(self._sessions))]
        if request.verb == "DELETE":
            self._sessions.pop(session_id, None)
        elif session := self._sessions.get(session_id):
            session.setup.note(request.message)

    @asynccontextmanager
    async def send(self, worker: Worker, request: Request) -> AsyncIterator[httpx2.Response]:
        """Raises `Gone` if the worker hangs up."""
        session_id = request.session
        if session := self._sessions.get(session_id):
            async with session.opening:
                if worker not in session.ids:
                    await self._reopen(worker, session, request)
            session_id = session.ids.get(worker, session_id)
        async with self._send(worker, request, session_id) as response:
            yield response

    async def ask(self, worker: Worker, like: Request, message: Json) -> Json:
        async with self.send(worker, like.sibling(message)) as response:
            return await _reply_in(response)

    async def _reopen(self, worker: Worker, session: Session, like: Request) -> None:
        session_id = ""
        for message in list(session.setup.messages.values()):
            async with self._send(worker, like.sibling(message), session_id) as response:
                await response.aread()
                if not (session_id := session_id or response.headers.get(SESSION, "")):
                    return  # The request itself will be refused too, and the client told why.
        session.ids[worker] = session_id

    @asynccontextmanager
    async def _send(
        self, worker: Worker, request: Request, session_id: str
    ) -> AsyncIterator[httpx2.Response]:
        headers = request.headers.copy()  # Host is among them, for the server's guard to check.
        for name in (*PER_CONNECTION, SESSION, "accept-encoding"):
            headers.pop(name, None)
        if session_id:
            headers[SESSION] = session_id
        url = httpx2.URL(scheme="http", host="127.0.0.1", port=worker.port, raw_path=request.target)
        sent = httpx2.Request(request.verb, url, headers=headers, content=request.body)
        try:
            async with aclosing(await self._http.send(sent, stream=True)) as response:
                yield response
        except httpx2.TransportError:
            raise Gone from None


def is_stream(response: httpx2.Response) -> bool:
    return bool(response.headers.get("content-type", "").startswith(EVENTS))


async def events(response: httpx2.Response) -> AsyncIterator[Json]:
    """Each message of a stream. Anything else, such as a keep-alive, gives an empty one."""
    line = bytearray()
    async for chunk in response.aiter_bytes():
        *ends, rest = chunk.split(b"\n")
        for end in ends:
            line += end
            if line.startswith((b"data:", b":")):
                yield messages.parse(bytes(line.removeprefix(b"data:")))
            line.clear()
        line += rest


async def _reply_in(response: httpx2.Response) -> Json:
    if not is_stream(response):
        return messages.parse(await response.aread())
    replies = [message async for message in events(response) if messages.is_reply(message)]
    return replies[0] if replies else {}
