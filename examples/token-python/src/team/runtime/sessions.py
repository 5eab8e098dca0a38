"""A 2025-era client gets a session, because it confirms or cancels a call in a later request.

After a restart, or on another replica, its session is unknown. It is then served without one.
"""

from collections import deque
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from functools import partial
from typing import Any

import anyio
from mcp import MCPError
from mcp.server import MCPServer
from mcp.server.context import CallNext, HandlerResult, ServerRequestContext
from mcp.server.transport_security import TransportSecuritySettings
from mcp.types import INTERNAL_ERROR, JSONRPCError, JSONRPCResponse, jsonrpc_message_adapter
from starlette.datastructures import Headers
from starlette.responses import RedirectResponse
from starlette.types import Message, Receive, Scope, Send

MAX_SESSIONS = 1000  # Each takes about 50 kB. Past this, a new client gets none.
IDLE_SECONDS = 2 * 60 * 60
MAX_BODY_BYTES = 4 * 2**20
NO_SESSION = (400, 404, 503)  # None was named, it is unknown, or there is no room for one.


class Sessions:
    def __init__(self, server: MCPServer) -> None:
        server.middleware.append(stop_if_abandoned)
        # guard.py checks names, and does so before auth.
        unchecked = TransportSecuritySettings(enable_dns_rebinding_protection=False)
        app = partial(server.streamable_http_app, transport_security=unchecked)
        app = partial(app, max_request_body_size=MAX_BODY_BYTES)
        self.in_session = app(max_sessions=MAX_SESSIONS, session_idle_timeout=IDLE_SECONDS)
        self.session_manager = server.session_manager
        self.alone, self.alone_manager = app(stateless_http=True), server.session_manager
        self.ended: deque[str] = deque(maxlen=MAX_SESSIONS)  # By their clients. These get a 404.

    @asynccontextmanager
    async def run(self) -> AsyncIterator[None]:
        async with self.session_manager.run(), self.alone_manager.run():
            yield

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        scope["path"] = scope["path"].removesuffix("/") or "/"
        headers = Headers(scope=scope)
        if headers.get("mcp-protocol-version", "") >= "2026":
            await self.alone(scope, receive, send)
        elif headers.get("mcp-session-id") in self.ended:
            await self.in_session(scope, receive, send)
        else:
            await self.try_session(scope, receive, send)

    async def try_session(self, scope: Scope, receive: Receive, send: Send) -> None:
        seen: list[Message] = []
        declined = False

        async def record() -> Message:
            seen.append(message := await receive())
            return message

        async def replay() -> Message:
            return seen.pop(0) if seen else await receive()

        async def send_unless_declined(message: Message) -> None:
            nonlocal declined
            declined = declined or message.get("status") in NO_SESSION
            if scope["method"] == "DELETE" and message.get("status") == 200:
                self.ended.append(Headers(scope=scope)["mcp-session-id"])
            if not declined:
                await send(message)

        call = anyio.CancelScope()
        try:
            await self.in_session({**scope, "call": call}, record, send_unless_declined)
        finally:
            call.cancel()
        if declined and is_answer(b"".join(message.get("body", b"") for message in seen)):
            # The answer to another replica's question. Sent again, it may reach that one.
            await RedirectResponse("?again", 307)(scope, receive, send)
        elif declined:
            await self.alone(scope, replay, send)


def is_answer(body: bytes) -> bool:
    try:
        message = jsonrpc_message_adapter.validate_json(body)
    except ValueError:
        return False
    return isinstance(message, JSONRPCResponse | JSONRPCError)


async def stop_if_abandoned(ctx: ServerRequestContext[Any], call_next: CallNext) -> HandlerResult:
    """In a session, the SDK would go on with a call whose client has hung up."""
    if ctx.request is None or ctx.request_id is None or "call" not in ctx.request.scope:
        return await call_next(ctx)
    with ctx.request.scope["call"]:
        return await call_next(ctx)
    raise MCPError(INTERNAL_ERROR, "The client hung up.")
