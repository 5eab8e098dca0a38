"""Run the proxy on the project's transport, and leave no process behind."""

import asyncio
import os
import signal
import socket
import sys
from contextlib import closing

from ..project import Project
from .reloader import Reloader, Report


def serve(project: Project, report: Report, *, stdio: bool) -> None:
    """Until the client leaves, or Ctrl-C."""
    transport = "stdio" if stdio or project.asks_for_stdio(os.environ) else project.transport
    _stop_as_for_ctrl_c()
    with closing(Reloader(project, transport, report)) as reloader:
        if transport == "stdio":
            from .stdio import StdioProxy

            # Python would wait for sys.stdin's own lock at exit, while a thread reads it.
            incoming = os.fdopen(os.dup(sys.stdin.fileno()), "rb")
            report("done", reloader.t("over_stdio"))
            asyncio.run(StdioProxy(reloader, incoming, sys.stdout.buffer).serve())
        else:
            from .http import HttpProxy

            with _listen(project, report) as listener:
                host, port, *_ = listener.getsockname()
                reloader.url = f"http://{f'[{host}]' if ':' in host else host}:{port}/mcp"
                report("done", reloader.t("over_http", url=reloader.url))
                asyncio.run(HttpProxy(reloader).serve(listener))


def _stop_as_for_ctrl_c() -> None:
    """asyncio winds down in order only for SIGINT, so each signal that would end us sends one."""
    for number in signal.valid_signals():
        if signal.getsignal(number) is signal.default_int_handler:
            signal.signal(number, lambda *_: signal.raise_signal(signal.SIGINT))
    signal.signal(signal.SIGINT, signal.default_int_handler)


def _listen(project: Project, report: Report) -> socket.socket:
    """Only on loopback: the server sees only the proxy, so it cannot know that it is exposed."""
    t, settings = project.messages("dev"), project.settings()
    asked = settings.get("MCP_HOST", "").strip().strip("[]")
    port = settings.get("MCP_PORT", "").strip() or "8000"
    if asked not in ("", "127.0.0.1", "localhost", "::1"):
        report("warn", t("only_loopback"))
    host, family = ("::1", socket.AF_INET6) if asked == "::1" else ("127.0.0.1", socket.AF_INET)
    if not (port.isdecimal() and 0 < int(port) < 65536):
        raise t.failure("bad_port", port=port)
    try:
        listener = socket.create_server((host, int(port)), family=family)
    except OSError as error:
        raise t.failure("no_port", port=port, reason=os.strerror(error.errno or 0)) from None
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)  # Send each event at once.
    return listener
