"""An entry that is already in a config: whose it is, and what of it to keep."""

import os
import re
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from .. import dev, toolchains
from ..project import Project
from . import wanted
from .host import BadEntry, Entry, Host, Local, Remote, Server
from .launch import Launcher

# What a user may add to an entry that means the same for a command and for a URL.
_ANY_TRANSPORT = re.compile(r"(?i)timeout|tools|approve|allow|abled$|^(trust|description|name)$")


def server_of(host: Host, entry: Any) -> Server | None:
    try:
        return host.server(entry) if isinstance(entry, dict) else None
    except BadEntry:
        return None


def belongs(project: Project, host: Host, file: Path, name: str, entry: Any) -> bool:
    """Whether an entry of `file` starts or reaches this project's server."""
    server = server_of(host, entry)
    if not isinstance(server, Local):
        may_be = project.transport == "http" or name == project.slug  # It may have had HTTP.
        return may_be and server is not None and _is_its_address(project, server.url)
    words = list(map(Launcher(host, project.root).stdio_text, [*server.argv, server.cwd]))
    if any(Path(word).is_relative_to(project.root) for word in words):
        return True
    if _names_its_python(server.argv) and os.path.isabs(words[0]):  # That of another copy.
        return False
    # The project's own config starts a server in the project, as in `uv run NAME`.
    is_here = name == project.slug and file in host.files("project", project.root)
    paths = (project.root / word for word in words if not os.path.isabs(word))
    return is_here and (project.slug in words or any(map(os.path.isfile, paths)))


def is_removable(project: Project, host: Host, file: Path, name: str, entry: Any) -> bool:
    server = server_of(host, entry)
    has_moved = isinstance(server, Local) and _is_gone(_own_file(server.argv))
    return has_moved or belongs(project, host, file, name, entry)


def updated(project: Project, host: Host, name: str, old: Any, server: Server) -> Entry | None:
    """`old` as an entry for `server`, with the user's additions and none of ours that are stale.

    None if it is for another server, or if something that the user added would be lost.
    """
    was, new = server_of(host, old), host.entry(name, server)
    if isinstance(was, Remote) and _is_its_address(project, was.url):
        token = wanted.TOKEN_VARIABLE if wanted.TOKEN_VARIABLE in str(old) else ""
        written = host.entry(name, Remote(was.url, token)) if host.url_keys else {"url": was.url}
        written |= {key: was.url for key in host.outdated_url_keys if key in old}
    elif isinstance(was, Local) and _is_same_command(was, project):
        written = host.entry(name, Local(was.argv, wanted.OVER_STDIO))
    else:
        return None
    if isinstance(was, Local) == isinstance(server, Local):
        return _merged(host, _without(old, _without(written, new)), new, server)
    added = _without(old, written)
    return new | added if all(_ANY_TRANSPORT.search(str(key)) for key in added) else None


def _is_its_address(project: Project, url: str) -> bool:
    """Whether it is the project's URL, with any kind of auth."""
    known = [wanted.local_url(project), wanted.public_url(project)]
    spelled = [each.replace("//localhost:", "//127.0.0.1:") for each in [url, *known]]
    return spelled[0] in spelled[1:]


def _is_same_command(old: Local, project: Project) -> bool:
    """Whether it starts this project's server, though the project or Node may have moved since."""
    if folder := dev.project_of(old.argv):
        return folder == project.root or _is_gone(str(folder))
    new = wanted.local(project, {}, []).argv
    if project.language == "python" and len(old.argv) == 1:  # As 0.1.0 wrote it.
        new = [str(toolchains.Python(project).program(project.slug))]
    is_alike = [Path(word).name for word in old.argv] == [Path(word).name for word in new]
    was = _own_file(old.argv)
    return is_alike and (was == _own_file(new) or _is_gone(was))


def _own_file(argv: Sequence[str]) -> str:
    """The word that leads into the project: its Python, or else what comes after any Node."""
    return argv[0] if _names_its_python(argv) else argv[-1]


def _names_its_python(argv: Sequence[str]) -> bool:
    return list(argv[1:-1]) == ["-P", "-m"]


def _is_gone(path: str) -> bool:
    return os.path.isabs(path) and not os.path.lexists(path)


def _without(entry: Entry, other: Entry) -> Entry:
    """What `entry` has and `other` has not, down to the items of a table or of a list of names."""
    rest = {}
    for key, value in entry.items():
        theirs = other.get(key)
        if key in other and value == theirs:
            continue
        if isinstance(value, dict) and isinstance(theirs, dict):
            value = _without(value, theirs)
        elif key == "env_keys" and isinstance(value, list) and isinstance(theirs, list):
            value = [item for item in value if item not in theirs]
        rest[key] = value
    return rest


def _merged(host: Host, old: Entry, new: Entry, server: Server) -> Entry:
    """The user's entry, with the command or URL and the settings that were asked for now."""
    result = dict(old)
    for key, value in new.items():
        was = old.get(key)
        if key in host.url_keys:  # The user may have chosen another of the keys.
            result[next((each for each in host.url_keys if each in old), key)] = value
        elif isinstance(value, dict) and isinstance(was, dict):
            result[key] = was | value if key == host.env_key else _with_headers(was, value)
        elif key in (host.command_key, "args") or was is None:
            result[key] = value
        elif isinstance(value, list) and isinstance(was, list):
            result[key] = was + [item for item in value if item not in was]
    values = result.get(host.env_key)
    if isinstance(server, Local) and isinstance(values, dict):  # Or a value would win over these.
        stale = set(server.forward) - set(new.get(host.env_key, ()))
        result[host.env_key] = {name: v for name, v in values.items() if name not in stale}
    return result


def _with_headers(theirs: Entry, ours: Entry) -> Entry:
    """A header of the user's wins, in whatever case it is written."""
    taken = {str(name).lower() for name in theirs}
    return theirs | {name: value for name, value in ours.items() if name.lower() not in taken}
