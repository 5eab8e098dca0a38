"""How a server is reached: by a command, or at a URL."""

import ipaddress
import os
import re
import socket
import time
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from urllib.parse import urlsplit

from .. import toolchains
from ..project import Project
from ..redaction import Mask, nearby_settings, shown_url
from .problem import Problem
from .process import Process

START_SECONDS = 60
_PLAIN_HEADERS = ("accept", "content-type", "host", "origin", "user-agent")


@dataclass(frozen=True)
class Command:
    argv: list[str]
    env: Mapping[str, str] = field(repr=False)  # The whole environment.
    cwd: Path | None = None
    saved: Mapping[str, str] = field(default_factory=dict, repr=False)  # What it reads from .env.

    @cached_property
    def mask(self) -> Mask:
        folder = (self.cwd or Path()).absolute()
        paths = (folder / word.removeprefix("--env-file=") for word in self.argv)
        named = filter(os.path.exists, paths)
        return Mask(self.env, self.saved, *nearby_settings(folder, *named), argv=self.argv)

    def __str__(self) -> str:
        return self.argv[0]  # Arguments may hold a password.


@dataclass(frozen=True)
class Endpoint:
    url: str
    headers: Mapping[str, str] = field(default_factory=dict, repr=False)
    # Gives the server's log, less its secrets, where `running` started it.
    log: Callable[[], str] = field(default=lambda: "", repr=False, compare=False)
    saved: Mapping[str, str] = field(default_factory=dict, repr=False, compare=False)

    @cached_property
    def mask(self) -> Mask:
        own = [value for name, value in self.headers.items() if name.lower() not in _PLAIN_HEADERS]
        settings = [self.headers, self.saved, os.environ, *nearby_settings(Path.cwd())]
        return Mask(*settings, argv=[self.url], doubtful=own)

    @property
    def bare_url(self) -> str:
        """The URL without a user or a query."""
        return re.sub(r"(?<=//)[^/]*@|[?#].*", "", self.url)

    @property
    def is_local(self) -> bool:
        host = urlsplit(self.url).hostname or ""
        try:
            return ipaddress.ip_address(host).is_loopback
        except ValueError:
            return host == "localhost"

    def __str__(self) -> str:
        return shown_url(self.url)


Target = Command | Endpoint


def masked(show: Callable[[str], None] | None, target: Target) -> Callable[[str], None] | None:
    """`show`, for lines that may hold the target's secrets."""
    return (lambda line: show(target.mask.text(line))) if show else None


def command(project: Project, argv: list[str] | None = None, /, **settings: str) -> Command:
    """The project's server over stdio, unless `settings` say otherwise."""
    # The first start writes the bytecode that makes every later one twice as fast.
    env = {name: value for name, value in os.environ.items() if name != "PYTHONDONTWRITEBYTECODE"}
    argv = argv or toolchains.of(project).server_argv()
    env |= {"MCP_TRANSPORT": "stdio"} | settings
    return Command(argv, env, project.root, project.saved_settings())


@contextmanager
def running(
    project: Project,
    timeout: float = START_SECONDS,
    *,
    argv: list[str] | None = None,
    on_log: Callable[[str], None] | None = None,
) -> Iterator[Target]:
    """The project's server on its own transport. HTTP gets a free port, and is stopped after.

    `argv` replaces its usual command. `on_log` gets each line that an HTTP server logs.
    """
    if project.transport == "stdio" or lacks_access_token(project):
        yield command(project, argv)  # Only the issuer can grant a token, and stdio needs none.
    else:
        with listening(project, timeout, argv=argv, on_log=on_log) as endpoint:
            yield endpoint


def lacks_access_token(project: Project) -> bool:
    """A token that is no JWT is left from when the project had auth=token."""
    return project.auth == "oauth" and project.settings().get("MCP_TOKEN", "").count(".") != 2


@contextmanager
def listening(
    project: Project,
    timeout: float = START_SECONDS,
    *,
    argv: list[str] | None = None,
    on_log: Callable[[str], None] | None = None,
) -> Iterator[Endpoint]:
    """The same over HTTP, whether or not there is a token to get in with."""
    token = project.settings().get("MCP_TOKEN", "").strip()
    port = free_port()
    server = command(project, argv, MCP_TRANSPORT="http", MCP_HOST="127.0.0.1", MCP_PORT=str(port))
    headers = {"Authorization": f"Bearer {token}"} if project.auth != "none" else {}
    try:
        shown = masked(on_log, server)
        process = Process(server.argv, server.env, server.cwd, stdio=False, on_log=shown)
    except OSError as error:
        raise Problem("missing", f"{server} ({error.strerror})", locale=project.locale) from None

    def log() -> str:
        return server.mask.text(process.log)

    try:
        if not _listens(process, port, timeout):
            status = process.exit_status
            process.stop()
            if status is None:
                raise Problem("hung", f"{timeout:g}", None, log(), locale=project.locale)
            raise Problem("crashed", "", status, log(), locale=project.locale)
        yield Endpoint(f"http://127.0.0.1:{port}/mcp", headers, log, server.saved)
    finally:
        process.stop()


def free_port() -> int:
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return int(listener.getsockname()[1])


def _listens(process: Process, port: int, timeout: float) -> bool:
    while process.exit_status is None and time.monotonic() < process.started + timeout:
        with socket.socket() as attempt:
            if attempt.connect_ex(("127.0.0.1", port)) == 0:
                return True
        time.sleep(0.01)
    return False
