"""What to register for a project: a command or a URL, with which settings."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace

from .. import dev, toolchains
from ..errors import UsageError
from ..project import Project
from .host import Host, Local, Remote, Server
from .lasting import lasting

TOKEN_VARIABLE = "MCP_TOKEN"
OVER_STDIO = {"MCP_TRANSPORT": "stdio"}


@dataclass(frozen=True)
class Wanted:
    server: Server
    why_stdio: str = ""  # The key of a message, if an HTTP project gets a command.


def parse_settings(host: Host, pairs: Sequence[str]) -> tuple[dict[str, str], list[str]]:
    """Split `--env` into values, and the names of variables for the host to pass on."""
    values, forward = {}, []
    for position, pair in enumerate(pairs, 1):
        name, equals, value = pair.partition("=")
        is_name = re.fullmatch(r"[A-Za-z_][A-Za-z0-9_]*" if equals else r"[A-Z_][A-Z0-9_]*", name)
        if not is_name or re.search(r"[\ud800-\udfff]", value):  # Unquoted: it may be a secret.
            raise host.t.failure("bad_env", UsageError, position=position)
        if equals and value not in (f"${name}", f"${{{name}}}", host.reference.format(name)):
            values[name] = value
        elif not host.forwards_variables:
            raise host.t.failure("no_variables", UsageError, host=host.title, name=name)
        elif name not in forward:
            forward.append(name)
    return values, forward


def choose(
    host: Host,
    project: Project,
    transport: str | None,
    pairs: Sequence[str],
    *,
    reloading: bool = False,
) -> Wanted:
    """A host starts a `reloading` server itself, unless HTTP is asked for."""
    wanted = _choose(host, project, transport or ("stdio" if reloading else None), pairs)
    if reloading and isinstance(wanted.server, Local):
        node = ["--node", wanted.server.argv[0]] if project.language == "typescript" else []
        server = replace(wanted.server, argv=dev.argv(project, "--stdio", *node))
        return replace(wanted, server=server)
    return wanted


def _choose(host: Host, project: Project, transport: str | None, pairs: Sequence[str]) -> Wanted:
    values, forward = parse_settings(host, pairs)
    usual = "stdio" if project.asks_for_stdio(values) else project.transport
    values.pop("MCP_TRANSPORT", None)
    if transport == "http" and project.transport != "http":
        raise host.t.failure("no_http", UsageError)
    if (transport or usual) == "stdio":
        return Wanted(local(project, values, forward))
    if not host.url_keys:
        return Wanted(local(project, values, forward), "stdio_only")
    if project.auth == "token" and not host.sends_tokens:
        return Wanted(local(project, values, forward), "stdio_for_token")
    if values or forward:
        raise host.t.failure("env_with_http", UsageError)
    return Wanted(remote(project))


def local(project: Project, values: dict[str, str], forward: list[str]) -> Local:
    program, *args = toolchains.of(project).server_argv()
    transport = OVER_STDIO if project.transport == "http" else {}
    return Local([lasting(program), *args], transport | values, forward)


def remote(project: Project) -> Remote:
    if project.auth == "oauth":  # Tokens are issued for the public URL; clients refuse any other.
        return Remote(public_url(project) or local_url(project))
    return Remote(local_url(project), TOKEN_VARIABLE if project.auth == "token" else "")


def public_url(project: Project) -> str:
    return project.settings().get("MCP_PUBLIC_URL", "").strip()


def local_url(project: Project) -> str:
    settings = project.settings()
    address = settings.get("MCP_HOST", "").strip().strip("[]")
    if address in ("", "0.0.0.0", "::"):
        address = "127.0.0.1"
    address = f"[{address}]" if ":" in address else address
    return f"http://{address}:{settings.get('MCP_PORT', '8000').strip()}/mcp"
