"""Serve over stdin and stdout, until the client leaves or a signal comes."""

import asyncio
import logging
import os
import signal
from collections.abc import Callable
from typing import TextIO

import anyio
from mcp.server import MCPServer
from mcp.server.stdio import stdio_server

from .state import open_state


def serve(create_server: Callable[..., MCPServer], wire: TextIO) -> None:
    async def run() -> None:
        # Stdin is read in a thread, so tools must never take them all.
        anyio.to_thread.current_default_thread_limiter().total_tokens = 1000
        async with open_state() as state:
            ended = asyncio.Event()
            serving = asyncio.create_task(answer(create_server(state), wire))
            serving.add_done_callback(lambda _: ended.set())
            for number in (signal.SIGTERM, signal.SIGINT):
                signal.signal(number, lambda *_: serving.get_loop().call_soon_threadsafe(ended.set))
            logging.info("Waiting for an MCP client on stdin. Ctrl-C stops.")
            await ended.wait()
            still_reading = serving.cancel()
            await asyncio.wait([serving], timeout=0.5)  # Running calls clean up after themselves.
        if still_reading:  # A read of stdin cannot be interrupted, and Python would wait for it.
            os._exit(0)
        serving.result()

    asyncio.run(run())


async def answer(server: MCPServer, wire: TextIO) -> None:
    # Only the low-level server takes a stream of ours, and the session manager leads to it.
    server.streamable_http_app()
    core = server.session_manager.app
    async with stdio_server(stdout=anyio.wrap_file(wire)) as (requests, answers):
        await core.run(requests, answers, core.create_initialization_options())
