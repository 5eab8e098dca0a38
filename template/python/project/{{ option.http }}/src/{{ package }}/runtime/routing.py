"""Serve each request with as little state as it needs, so that any replica can answer it.

Only a 2025-era client that can be asked questions gets a session, because its answer comes in a
later request. Anything else is answered on its own: as a stream if it wants progress, and
otherwise as plain JSON, which costs less.
"""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, nullcontext
from typing import Any

from mcp.server import MCPServer
from mcp.server.streamable_http_manager import StreamableHTTPSessionManager
from mcp.server.transport_security import (
    DEFAULT_MAX_REQUEST_BODY_SIZE,
    RequestBodyLimitMiddleware,
    TransportSecuritySettings,
)
from pydantic_core import from_json
from starlette.applications import Starlette
from starlette.datastructures import Headers
from starlette.responses import RedirectResponse, Response
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from .shutdown import end_on_shutdown

MAX_BODY_BYTES = DEFAULT_MAX_REQUEST_BODY_SIZE
SESSION_IDLE_SECONDS = 8 * 60 * 60


def create_app(server: MCPServer) -> Starlette:
    """The SDK's app, with its auth and routes, and with three ways to serve /mcp."""
    app = server.streamable_http_app(
        max_request_body_size=MAX_BODY_BYTES,
        session_idle_timeout=SESSION_IDLE_SECONDS,
        # guard.py makes this check, and makes it before auth.
        transport_security=TransportSecuritySettings(enable_dns_rebinding_protection=False),
    )
    sessions = server.session_manager
    core, in_session = sessions.app, sessions.asgi_app
    streams, plain = (
        StreamableHTTPSessionManager(
            core,
            stateless=True,
            json_response=as_json,
            json_cancel_on_disconnect=as_json,
            max_request_body_size=MAX_BODY_BYTES,
        )
        for as_json in (False, True)
    )

    async def route(scope: Scope, receive: Receive, send: Send) -> None:
        headers = Headers(scope=scope)
        is_json = headers.get("content-type", "").lower().startswith("application/json")
        if scope["method"] == "POST" and not is_json:
            await Response(status_code=415)(scope, receive, send)
            return
        body = await receive()  # The size limit has gathered it into one message.
        message = _parse(body.get("body", b""))
        if scope["method"] == "GET" or _at(message, "method") == "subscriptions/listen":
            receive, send = end_on_shutdown(receive, send)

        has_session = "mcp-session-id" in headers
        if has_session or _at(message, "params", "capabilities", "elicitation") is not None:
            if await _served(in_session, scope, _replay(body, receive), send):
                return
            if has_session and isinstance(message, dict) and "method" not in message:
                # The answer to another replica's question. Sent again, it may reach that one.
                await RedirectResponse("?again", 307)(scope, receive, send)
                return
        wants_progress = _at(message, "params", "_meta", "progressToken") is not None
        manager = streams if wants_progress else plain
        await manager.handle_request(scope, _replay(body, receive), send)

    @asynccontextmanager
    async def lifespan(app: Starlette) -> AsyncIterator[None]:
        async with core.lifespan(core) as state:
            core.lifespan = lambda _: nullcontext(state)  # Run it once, not once for each manager.
            async with sessions.run(), streams.run(), plain.run():
                yield

    sessions.asgi_app = RequestBodyLimitMiddleware(route, MAX_BODY_BYTES)
    app.router.lifespan_context = lifespan
    app.router.redirect_slashes = False  # Behind a proxy, the redirect would be to plain http.
    return app


async def _served(app: ASGIApp, scope: Scope, receive: Receive, send: Send) -> bool:
    """Try a session. Nothing is sent if it is unknown here (404) or there is no room (503)."""
    served = True

    async def send_if_served(message: Message) -> None:
        nonlocal served
        served = served and message.get("status") not in (404, 503)
        if served:
            await send(message)

    await app(scope, receive, send_if_served)
    return served


def _replay(first: Message, receive: Receive) -> Receive:
    pending = [first]

    async def replay() -> Message:
        return pending.pop() if pending else await receive()

    return replay


def _parse(body: bytes) -> Any:
    try:
        return from_json(body)
    except ValueError:
        return None  # The SDK will say what is wrong with it.


def _at(value: Any, *path: str) -> Any:
    for key in path:
        value = value.get(key) if isinstance(value, dict) else None
    return value
