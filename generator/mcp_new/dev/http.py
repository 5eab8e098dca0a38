"""The proxy over HTTP. Each request goes to the real server, through its own guards and auth."""

import json
import re
import secrets
import socket
from contextlib import suppress
from functools import partial

import anyio
import httpx2
import uvicorn
from anyio.abc import TaskGroup
from starlette import requests
from starlette.types import Receive, Scope, Send

from ..errors import Failure
from ..probe.data import Json
from ..probe.targets import START_SECONDS
from . import messages
from .answers import Answers
from .continuity import Listings, continued, signed
from .messages import ACKNOWLEDGED, CANCELLED, LISTEN, key, method, params
from .reloader import Broken, Reloader
from .upstream import EVENTS, PER_CONNECTION, SESSION, Request, Upstream, events, is_stream
from .worker import Gone, Worker

_LOOPBACK = re.compile(r"(?i)(https?://)?(127\.0\.0\.1|localhost|\[::1\])(:\d+)?")


class Response:
    """What goes back to the client: a body, or a stream of messages."""

    def __init__(self, send: Send, request: Request) -> None:
        self._send = send
        self.session = request.session
        self.has_begun = False

    async def begin(self, status: int, headers: httpx2.Headers) -> None:
        if self.has_begun:
            return
        self.has_begun = True
        self.session = self.session or headers.get(SESSION, "")
        dropped = [name.encode() for name in (*PER_CONNECTION, SESSION)]
        kept = [(name, value) for name, value in headers.raw if name.lower() not in dropped]
        kept += [(SESSION.encode(), self.session.encode())] if self.session else []
        await self._send({"type": "http.response.start", "status": status, "headers": kept})

    async def write(self, data: bytes) -> None:
        await self._send({"type": "http.response.body", "body": data, "more_body": True})

    async def event(self, message: Json) -> None:
        await self.begin(200, httpx2.Headers({"content-type": EVENTS}))
        await self.write(f"data: {json.dumps(message)}\n\n".encode() if message else b":\n\n")

    async def whole(self, status: int, kind: str, body: str) -> None:
        await self.begin(status, httpx2.Headers({"content-type": kind}))
        await self.write(body.encode())

    async def end(self) -> None:
        await self._send({"type": "http.response.body"})


class HttpProxy:
    def __init__(self, reloader: Reloader) -> None:
        self._reloader = reloader
        self._answers = Answers(reloader.project)
        self._accepted: set[str] = set()  # The credentials that a worker has let in.

    async def serve(self, listener: socket.socket) -> None:
        """Until Ctrl-C."""
        config = uvicorn.Config(
            self,
            lifespan="off",
            ws="none",
            log_level="critical",  # It would report each stream that Ctrl-C cuts.
            proxy_headers=False,
            server_header=False,
            date_header=False,
            timeout_keep_alive=75,
            timeout_graceful_shutdown=0,
        )
        unlimited = httpx2.Limits(max_connections=None, max_keepalive_connections=10)
        async with (
            httpx2.AsyncClient(timeout=None, trust_env=False, limits=unlimited) as http,
            anyio.create_task_group() as tasks,
        ):
            self._upstream = Upstream(http)
            tasks.start_soon(self._reloader.run, _until_listening)
            await uvicorn.Server(config).serve([listener])
            tasks.cancel_scope.cancel()

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        body = await requests.Request(scope, receive).body()
        target = b"?".join(filter(None, [scope["raw_path"], scope["query_string"]]))
        request = Request(scope["method"], target, httpx2.Headers(scope["headers"]), body)
        response = Response(send, request)
        is_listen = messages.is_request(request.message) and method(request.message) == LISTEN
        async with anyio.create_task_group() as tasks:
            tasks.start_soon(_until_hung_up, receive, tasks)
            if is_listen or (request.verb == "GET" and request.is_mcp):
                await self._follow(request, response, tasks)
            else:
                await self._pass_on(request, response)
            tasks.cancel_scope.cancel()
        if response.has_begun:
            await response.end()

    async def _pass_on(self, request: Request, response: Response) -> None:
        outcome, request = await self._destination(request)
        if isinstance(outcome, Broken):
            return await self._answer_for(outcome, request, response)
        try:
            with outcome.holding((request.session, key(request.message.get("id")))):
                async with self._upstream.send(outcome, request) as theirs:
                    await self._relay(outcome, request, theirs, response)
        except Gone:
            with anyio.move_on_after(1):  # Its log is complete then.
                await outcome.gone.wait()
            await self._answer_for(self._reloader.loss(outcome), request, response)

    async def _destination(self, request: Request) -> tuple[Worker | Broken, Request]:
        message = request.message
        if going_on := continued(self._reloader, message):
            return going_on[0], request.saying(going_on[1])
        cancelled = (request.session, key(params(message).get("requestId")))
        holder = self._reloader.holder(cancelled) if method(message) == CANCELLED else None
        return holder or await self._reloader.current(), request

    async def _relay(
        self, worker: Worker, request: Request, theirs: httpx2.Response, response: Response
    ) -> None:
        def ours(message: Json) -> Json:
            message = signed(worker, message)
            is_reply = messages.is_reply(message)
            return self._answers.adjusted(request.message, message) if is_reply else message

        if request.is_mcp and theirs.is_success:
            self._accepted.add(request.headers.get("authorization", ""))
            self._upstream.note(request, request.session or theirs.headers.get(SESSION, ""), worker)
        if not messages.is_request(request.message):
            await response.begin(theirs.status_code, theirs.headers)
            async for chunk in theirs.aiter_raw():
                await response.write(chunk)
        elif is_stream(theirs):
            await response.begin(theirs.status_code, theirs.headers)
            async for message in events(theirs):
                await response.event(ours(message))
        else:
            body = await theirs.aread()
            reply = ours(messages.parse(body))
            await response.begin(200 if "result" in reply else theirs.status_code, theirs.headers)
            await response.write(json.dumps(reply).encode() if reply else body)

    async def _answer_for(self, broken: Broken, request: Request, response: Response) -> None:
        message = request.message
        if response.has_begun:
            if messages.is_request(message):
                await response.event(self._answers.instead(message, broken))
        elif not (message and self._may_know(request)):
            await response.whole(503, "text/plain; charset=utf-8", self._reloader.t("unavailable"))
        else:
            if method(message) == "initialize":
                response.session = secrets.token_hex(16)
            self._upstream.note(request, response.session, None)
            if messages.is_request(message):
                reply = json.dumps(self._answers.instead(message, broken))
                await response.whole(200, "application/json", reply)
            else:
                await response.begin(202, httpx2.Headers())

    def _may_know(self, request: Request) -> bool:
        """An error quotes the source, and there is no server to check who is asking."""
        project, headers = self._reloader.project, request.headers
        names = [headers.get("host", ""), *headers.get_list("origin")]
        from_proxy = any("forwarded" in name for name in headers)
        if from_proxy or not all(map(_LOOPBACK.fullmatch, names)):
            return False
        given = headers.get("authorization", "")
        if project.auth == "none" or given in self._accepted:
            return True
        with suppress(Failure):  # .env cannot be read.
            if token := project.settings().get("MCP_TOKEN", "").strip():
                return secrets.compare_digest(given.encode(), f"Bearer {token}".encode())
        return False

    async def _follow(self, request: Request, response: Response, tasks: TaskGroup) -> None:
        """Keep a stream of notifications open, and feed it from each worker in turn."""
        listings = Listings()
        await self._reloader.current()
        async for outcome in self._reloader.outcomes():
            if isinstance(outcome, Worker):
                tasks.start_soon(self._feed, outcome, request, response, listings, tasks)
            elif response.has_begun or self._may_know(request):
                listings.miss()
                await _open_stream(request, response)
            else:
                await self._answer_for(outcome, request, response)
                return

    async def _feed(
        self,
        worker: Worker,
        request: Request,
        response: Response,
        listings: Listings,
        tasks: TaskGroup,
    ) -> None:
        with worker.errand():
            async with self._upstream.send(worker, request) as theirs:
                if theirs.is_success and is_stream(theirs):
                    await _open_stream(request, response)
                    tasks.start_soon(self._announce_changes, worker, request, response, listings)
                    async for message in events(theirs):
                        is_about_it = method(message) == ACKNOWLEDGED or messages.is_reply(message)
                        if not is_about_it:
                            await response.event(signed(worker, message))
                elif not response.has_begun:
                    await self._relay(worker, request, theirs, response)
            tasks.cancel_scope.cancel()  # It has refused the stream, or the session is over.

    async def _announce_changes(
        self, worker: Worker, request: Request, response: Response, listings: Listings
    ) -> None:
        with worker.errand():
            ask = partial(self._ask, worker, request)
            for kind in await listings.changed(ask, request.message):
                if notification := messages.list_changed(kind, request.message):
                    await response.event(notification)

    async def _ask(self, worker: Worker, like: Request, message: Json) -> Json:
        return self._answers.adjusted(message, await self._upstream.ask(worker, like, message))


async def _open_stream(request: Request, response: Response) -> None:
    if not response.has_begun:
        is_listen = method(request.message) == LISTEN
        await response.event(messages.acknowledgement(request.message) if is_listen else {})


async def _until_hung_up(receive: Receive, tasks: TaskGroup) -> None:
    """Hanging up is how a client cancels a call, so the worker must see it too."""
    await receive()
    tasks.cancel_scope.cancel()


async def _until_listening(worker: Worker) -> None:
    with anyio.fail_after(START_SECONDS):
        while not worker.ending.is_set():
            with socket.socket() as attempt:
                if attempt.connect_ex(("127.0.0.1", worker.port)) == 0:
                    return
            await anyio.sleep(0.005)
    raise Gone
