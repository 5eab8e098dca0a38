"""An entry that is already in a config: whose it is, and what of it to keep."""

import os
from pathlib import Path
from typing import Any

from ..project import Project
from . import wanted
from .host import BadEntry, Entry, Host, Local, Remote, Server
from .launch import Launcher


def defaults(host: Host, project: Project, name: str, but: Server) -> list[Entry]:
    """The entry of the project's other transport. Unedited, it holds nothing to lose."""
    if project.transport != "http" or not host.url_keys:
        return []
    if isinstance(but, Local):
        return [host.entry(name, wanted.remote(project))]
    local = wanted.local(project, {}, [])  # It had no setting if the project had no HTTP yet.
    return [host.entry(name, local), host.entry(name, Local(local.argv))]


def server_of(host: Host, entry: Any) -> Server | None:
    try:
        return host.server(entry) if isinstance(entry, dict) else None
    except BadEntry:
        return None


def is_same(old: Server | None, new: Server) -> bool:
    """Whether an entry is for this server, though the project or Node may have moved since."""
    if isinstance(old, Remote) and isinstance(new, Remote):
        return old.url == new.url
    if not (isinstance(old, Local) and isinstance(new, Local)) or len(old.argv) != len(new.argv):
        return False
    pairs = list(zip(old.argv, new.argv, strict=True))
    was, now = pairs[-1]  # The project's own file. Node comes before it, and may be any Node.
    is_alike = all(Path(was).name == Path(now).name for was, now in pairs)
    return is_alike and (was == now or _is_gone(was))


def _is_gone(path: str) -> bool:
    return os.path.isabs(path) and not os.path.exists(path)


def is_removable(host: Host, entry: Any, project: Project) -> bool:
    server = server_of(host, entry)
    has_moved = isinstance(server, Local) and _is_gone(server.argv[-1])
    return has_moved or belongs(host, entry, project)


def belongs(host: Host, entry: Any, project: Project) -> bool:
    """Whether an entry starts or reaches this project's server."""
    server = server_of(host, entry)
    if isinstance(server, Local):
        paths = map(Launcher(host, project.root).stdio_text, [*server.argv, server.cwd])
        return any(Path(path).is_relative_to(project.root) for path in paths)
    is_http = project.transport == "http"
    return is_http and server is not None and server.url == wanted.remote(project).url


def merged(host: Host, old: Entry, new: Entry, server: Server) -> Entry:
    """The user's entry, with the command and the settings that were asked for now."""
    result = dict(old)
    for key, value in new.items():
        was = old.get(key)
        if isinstance(value, dict) and isinstance(was, dict):
            result[key] = was | value if key == host.env_key else was
        elif key in (host.command_key, "args"):
            result[key] = value
        elif isinstance(value, list) and isinstance(was, list):
            result[key] = was + [item for item in value if item not in was]
        elif was is None and key not in host.url_keys:
            result[key] = value
    values = result.get(host.env_key)
    if isinstance(server, Local) and isinstance(values, dict):  # Or a value would win over these.
        stale = set(server.forward) - set(new.get(host.env_key, ()))
        result[host.env_key] = {name: v for name, v in values.items() if name not in stale}
    return result
