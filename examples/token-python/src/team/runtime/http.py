"""Serve over Streamable HTTP: where the server listens, and with which settings."""

import logging
import socket
import sys
from collections.abc import Callable
from ipaddress import ip_address
from typing import Any

import anyio
from mcp.server import MCPServer
from mcp.server.mcpserver import RequestStateSecurity
from starlette.requests import Request
from starlette.responses import JSONResponse

from .. import settings
from ..settings import SettingError
from .guard import NO_AUTH, check_names
from .sessions import Sessions
from .shutdown import run_until_stopped
from .state import open_state


def serve(create_server: Callable[..., MCPServer], **auth: Any) -> None:
    host = settings.text("MCP_HOST", "127.0.0.1").strip("[]")
    port = settings.number("MCP_PORT", 8000, 1, 65535)
    by_proxy = settings.choice("MCP_AUTH_BY_PROXY", "false", ["true", "false"]) == "true"
    protected = bool(auth) or by_proxy
    # This key seals a pending confirmation. Without one, each process makes its own.
    if 0 < len(key := settings.text("MCP_STATE_KEY")) < 32:
        raise SettingError("MCP_STATE_KEY needs 32 characters or more.")
    security = RequestStateSecurity(keys=[key]) if key else None

    async def run() -> None:
        async with open_state() as state:
            server = create_server(state, request_state_security=security, **auth)
            server.custom_route("/health", methods=["GET"])(health)
            app = check_names(sessions := Sessions(server), protected=protected)
            listener = listen(host, port, protected=protected)
            url = f"http://[{host}]:{port}/mcp" if ":" in host else f"http://{host}:{port}/mcp"
            logging.getLogger(__name__).info(f"Listening on {url}")
            async with sessions.run():
                await run_until_stopped(app, listener)

    anyio.run(run, backend_options={"use_uvloop": sys.platform != "win32"})


async def health(request: Request) -> JSONResponse:
    return JSONResponse({"status": "ok"})


def listen(host: str, port: int, *, protected: bool) -> socket.socket:
    try:
        family, *_, address = min(socket.getaddrinfo(host, port))  # IPv4, if the name has both.
        if not (protected or ip_address(address[0]).is_loopback):
            raise SettingError(f"MCP_HOST={host} is open to the network. {NO_AUTH}")
        listener = socket.create_server(address, family=family, dualstack_ipv6=address[0] == "::")
    except (OSError, UnicodeError) as error:
        raise SettingError(f"Change MCP_HOST or MCP_PORT ({host}:{port}): {error}") from None
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)  # Send each event at once.
    return listener
