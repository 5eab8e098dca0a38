"""Run until SIGTERM or Ctrl-C, then finish the calls in flight."""

import asyncio
import select
import signal
import socket
import time

import uvicorn
from sse_starlette.sse import AppStatus
from starlette.types import ASGIApp, Message, Receive, Send

GRACE_SECONDS = 25  # Kubernetes kills a pod after 30.
_stopping = asyncio.Event()


def run_until_stopped(app: ASGIApp, listener: socket.socket) -> None:
    AppStatus.enable_automatic_graceful_drain = False  # It would cut the streams of running calls.
    for number in (signal.SIGTERM, signal.SIGINT):
        signal.signal(number, lambda *_: _stopping.set())  # uvicorn passes them on when it ends.
    config = uvicorn.Config(
        app,
        log_config=None,
        log_level="warning",
        access_log=False,
        proxy_headers=False,
        server_header=False,
        timeout_keep_alive=75,  # Longer than a proxy's, so that the proxy hangs up first.
        timeout_graceful_shutdown=GRACE_SECONDS,
    )
    _Server(config).run([listener])


class _Server(uvicorn.Server):
    async def main_loop(self) -> None:
        if not _stopping.is_set():  # A signal may have come before uvicorn was listening for it.
            await super().main_loop()

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        # Closing a listener resets the connections in its queue, so close it when that is empty.
        deadline = time.monotonic() + 2
        while select.select(sockets or [], [], [], 0)[0] and time.monotonic() < deadline:  # noqa: ASYNC110
            await asyncio.sleep(0)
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
