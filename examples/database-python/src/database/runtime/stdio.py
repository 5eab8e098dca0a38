"""Serve over stdin and stdout, where one stray print would corrupt the protocol."""

import asyncio
import logging
import os
import signal
import sys
from types import SimpleNamespace
from typing import TYPE_CHECKING, BinaryIO

if TYPE_CHECKING:
    from mcp.server import MCPServer


def guard_stdout() -> BinaryIO:
    """Return the real stdout. From now on, all else that is written there goes to stderr."""
    wire = os.fdopen(os.dup(1), "wb")
    os.dup2(2, 1)
    sys.stdout = sys.stderr
    return wire


def serve(server: "MCPServer", wire: BinaryIO) -> None:
    async def run() -> None:
        # The SDK takes sys.stdout.buffer as it starts. Lend it the wire for that one step.
        loan = SimpleNamespace(buffer=wire, write=sys.stderr.write, flush=sys.stderr.flush)
        asyncio.get_running_loop().call_soon(setattr, sys, "stdout", sys.stdout)
        sys.stdout = loan
        await server.run_stdio_async()

    signal.signal(signal.SIGINT, signal.SIG_DFL)  # Otherwise Ctrl-C waits for stdin to close.
    logging.getLogger(__name__).info("Waiting for an MCP client on stdin. Ctrl-C stops.")
    asyncio.run(run())
