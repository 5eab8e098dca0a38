"""How a server is reached: by a command, or at a URL."""

import os
import socket
import subprocess
import tempfile
import time
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path

from .. import toolchains
from ..project import Project

START_SECONDS = 60


@dataclass(frozen=True)
class Command:
    argv: list[str]
    env: Mapping[str, str]  # The whole environment.
    cwd: Path | None = None


@dataclass(frozen=True)
class Endpoint:
    url: str
    headers: Mapping[str, str] = field(default_factory=dict, repr=False)


Target = Command | Endpoint


def command(project: Project, **settings: str) -> Command:
    """The project's server over stdio, unless `settings` say otherwise."""
    # The first start writes the bytecode that makes every later one twice as fast.
    env = {name: value for name, value in os.environ.items() if name != "PYTHONDONTWRITEBYTECODE"}
    argv = toolchains.of(project).server_argv()
    return Command(argv, env | {"MCP_TRANSPORT": "stdio"} | settings, project.root)


@contextmanager
def running(project: Project) -> Iterator[Target]:
    """The project's server on its own transport. HTTP gets a free port, and is stopped after."""
    token = project.settings().get("MCP_TOKEN")
    if project.transport == "stdio" or (project.auth == "oauth" and not token):
        yield command(project)  # Only the issuer can grant a token, and stdio needs none.
        return
    port = free_port()
    server = command(project, MCP_TRANSPORT="http", MCP_HOST="127.0.0.1", MCP_PORT=str(port))
    headers = {"Authorization": f"Bearer {token}"} if project.auth != "none" else {}
    with tempfile.TemporaryFile() as log:
        process = subprocess.Popen(
            server.argv,
            env=server.env,
            cwd=server.cwd,
            stdin=subprocess.DEVNULL,
            stdout=log,
            stderr=log,
        )
        try:
            if not _listens(process, port):
                log.seek(0)
                output = log.read().decode(errors="replace").strip()[-2000:]
                raise project.messages("probe").failure("no_start", output=output)
            yield Endpoint(f"http://127.0.0.1:{port}/mcp", headers)
        finally:
            process.terminate()
            try:
                process.wait(5)
            except subprocess.TimeoutExpired:
                process.kill()
                process.wait()


def free_port() -> int:
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return int(listener.getsockname()[1])


def _listens(process: subprocess.Popen[bytes], port: int) -> bool:
    deadline = time.monotonic() + START_SECONDS
    while process.poll() is None and time.monotonic() < deadline:
        with socket.socket() as attempt:
            if attempt.connect_ex(("127.0.0.1", port)) == 0:
                return True
        time.sleep(0.01)
    return False
