"""Run until SIGTERM or Ctrl-C, then finish the calls in flight."""

import signal
import socket

import anyio
import uvicorn
from sse_starlette.sse import AppStatus
from starlette.types import ASGIApp, Message, Receive, Scope, Send

LISTEN = (b"mcp-method", b"subscriptions/listen")


async def run_until_stopped(app: ASGIApp, listener: socket.socket) -> None:
    async def end_streams(scope: Scope, receive: Receive, send: Send) -> None:
        """A stream of notifications has no end of its own, so shutdown hangs up on it."""

        async def receive_until_stopped() -> Message:
            while True:
                with anyio.move_on_after(0.5):
                    return await receive()
                if server.should_exit:
                    await send({"type": "http.response.body"})
                    return {"type": "http.disconnect"}

        endless = scope["method"] == "GET" or LISTEN in scope["headers"]
        await app(scope, receive_until_stopped if endless else receive, send)

    config = uvicorn.Config(
        end_streams,
        lifespan="off",
        ws="none",
        log_config=None,
        access_log=False,
        proxy_headers=False,
        timeout_keep_alive=75,  # Longer than a proxy's, so that the proxy hangs up first.
        timeout_lame_duck=1,  # A request may be on its way.
        timeout_graceful_shutdown=25,  # Kubernetes kills a pod after 30.
    )
    server = uvicorn.Server(config)
    # Otherwise sse-starlette would cut the streams of running calls.
    AppStatus.disable_automatic_graceful_drain()  # type: ignore[no-untyped-call]
    for number in (signal.SIGTERM, signal.SIGINT):  # uvicorn raises them again when it ends,
        signal.signal(number, lambda *_: None)  # and the lifespan has yet to close.
    await server.serve([listener])
