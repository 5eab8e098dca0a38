import os
import socket
import subprocess
import sys
from collections.abc import Iterator
from http.client import HTTPConnection

import pytest

SETTINGS = {
    "MCP_TRANSPORT": "http",
    "MCP_HOST": "127.0.0.1",
    "LOG_LEVEL": "info",
    "MCP_TOKEN": "the-right-token",
}


@pytest.fixture(scope="module")
def port() -> Iterator[int]:
    """The port of the real server."""
    with socket.create_server(("127.0.0.1", 0)) as unused:
        port = unused.getsockname()[1]
    env = os.environ | SETTINGS | {"MCP_PORT": str(port)}
    command = [sys.executable, "-m", "team"]
    with subprocess.Popen(command, env=env, stderr=subprocess.PIPE) as server:
        try:
            assert any(b"/mcp" in line for line in server.stderr or []), "It did not start."
            yield port
        finally:
            server.kill()


@pytest.mark.parametrize("headers", [{}, {"Authorization": "Bearer a-wrong-token"}])
def test_refuses_a_request_without_a_valid_token(port: int, headers: dict[str, str]) -> None:
    connection = HTTPConnection("127.0.0.1", port, timeout=30)
    connection.request("POST", "/mcp", "{}", headers)
    assert connection.getresponse().status == 401
    connection.close()
