"""Run until SIGTERM or Ctrl-C, then finish the calls in flight."""

import asyncio
import signal
import socket

import uvicorn
from sse_starlette.sse import AppStatus
from starlette.types import ASGIApp, Message, Receive, Scope, Send

GRACE_SECONDS = 25  # Kubernetes kills a pod after 30.
_stopping = asyncio.Event()


def run_until_stopped(app: ASGIApp, listener: socket.socket) -> None:
    AppStatus.enable_automatic_graceful_drain = False  # It would cut the streams of running calls.
    for number in (signal.SIGTERM, signal.SIGINT):
        signal.signal(number, lambda *_: _stopping.set())  # uvicorn passes them on when it ends.
    _Server(app).run([listener])


class _Server(uvicorn.Server):
    def __init__(self, app: ASGIApp) -> None:
        config = uvicorn.Config(
            self.admit,
            interface="asgi3",
            log_config=None,
            log_level="warning",
            access_log=False,
            proxy_headers=False,
            server_header=False,
            timeout_keep_alive=75,  # Longer than a proxy's, so that the proxy hangs up first.
            timeout_graceful_shutdown=GRACE_SECONDS,
        )
        super().__init__(config)
        self.app, self.held = app, 0

    async def admit(self, scope: Scope, receive: Receive, send: Send) -> None:
        if self.should_exit and scope["type"] == "http":
            self.held += 1
            await _stopping.wait()
        await self.app(scope, receive, send)

    async def main_loop(self) -> None:
        if not _stopping.is_set():  # A signal may have come before uvicorn was listening for it.
            await super().main_loop()

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        # Closing a port resets the connections in its queue. New requests wait until it is quiet.
        for _ in range(20):
            before = self.held
            await asyncio.sleep(0.1)
            if self.held == 0 or self.held == before >= len(self.server_state.tasks):
                break
        for server in self.servers:
            server.close()
        _stopping.set()
        # An open connection may have a request on its way.
        self.config.timeout_lame_duck = 1 if self.server_state.connections else 0
        await super().shutdown(sockets)


def end_on_shutdown(receive: Receive, send: Send) -> tuple[Receive, Send]:
    """For a stream of notifications, which has no end of its own: shutdown is a hang-up."""
    streaming = ended = False

    async def send_until_ended(message: Message) -> None:
        nonlocal streaming
        if not ended:
            streaming = message.get("more_body", "status" in message)
            await send(message)

    async def receive_until_shutdown() -> Message:
        nonlocal ended
        received, stopped = asyncio.ensure_future(receive()), asyncio.create_task(_stopping.wait())
        try:
            await asyncio.wait([received, stopped], return_when=asyncio.FIRST_COMPLETED)
            if received.done():
                return received.result()
        finally:
            received.cancel()
            stopped.cancel()
        if streaming and not ended:
            ended = True
            await send({"type": "http.response.body"})
        return {"type": "http.disconnect"}

    return receive_until_shutdown, send_until_ended
