"""Find the mistakes in a host's config files, and the servers that they name."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from ... import hosts, redaction
from ...errors import Failure
from ...hosts import config, existing
from ...hosts.host import Host, Local
from ...hosts.launch import Launcher
from ...probe.targets import Command, Target
from ...project import Project
from ..finding import Finding
from .consent import Request
from .entry import EntryCheck, say

# The names that hosts give to their section of servers. Snippets get pasted across hosts.
_SECTIONS = ("mcpServers", "servers", "mcp_servers", "context_servers", "mcpservers")


@dataclass
class Inspection:
    findings: list[Finding] = field(default_factory=list)
    # By name, each entry that the host would start or reach, and in which no error was found.
    targets: dict[str, Target] = field(default_factory=dict)
    # Those of `targets` that lead to the project's server on this machine.
    own: set[str] = field(default_factory=set)
    # Those of `targets` that may be tried only if the user agrees.
    requests: list[Request] = field(default_factory=list)
    # Those that the user set up for every folder, and that name nothing in this one.
    anywhere: set[str] = field(default_factory=set)


def inspect(host_id: str, project: Project | None) -> Inspection:
    """Read the host's configs as it would in the project or, with none, in the current folder."""
    host = hosts.get(host_id, project.locale if project else "")
    root = project.root if project else Path.cwd()
    report = Inspection(list(_stray_files(host, root)))
    entries = _entries(host, root, report.findings)
    is_registered = False
    off = host.switched_off(entries, root)
    for name, (path, entry, is_private) in entries.items():
        check = EntryCheck(host, root, project, path, name, entry, is_off=name in off)
        report.findings += check.findings
        if check.target and check.server:
            report.targets[name] = check.target
            if check.project and (isinstance(check.target, Command) or check.target.is_local):
                report.own.add(name)
            if not host.is_users(path, root) or (check.runs_local_file and not is_private):
                request = Request(name, path, check.server, check.target, check.launcher.used)
                report.requests.append(request)
            elif not (is_private or check.project or "cwd" in entry):
                report.anywhere.add(name)
        if project and (name == project.slug or check.project):
            is_registered = True
    if not any(found.severity == "error" for found in report.findings):
        if project and not is_registered:
            report.findings.append(say(host).warning("config-not-installed", name=project.slug))
        elif not entries:
            report.findings.append(say(host).warning("config-empty", file=host.user_files()[0]))
    return report


def _entries(host: Host, root: Path, findings: list[Finding]) -> dict[str, tuple[Path, Any, bool]]:
    """The entry that wins for each name, its file, and whether it is for this folder alone."""
    entries: dict[str, tuple[Path, Any, bool]] = {}
    files: dict[Path, config.Config] = {}
    for path, section in config.sources(host, root):
        if section is not None and path not in files:
            continue  # The file does not parse, and that has been said.
        try:
            if section is None:
                files[path] = config.read(host, path)
                findings += _file_faults(files[path])
                findings += _shared_secrets(files[path], root)
            found = files[path].entries(section)
        except Failure as failure:
            findings.append(Finding.of("config-syntax", failure))
            continue
        for name, entry in found.items():
            if name in entries and entries[name][1] != entry:
                loser = entries[name][0]
                findings.append(
                    say(host).warning("config-overridden", name=name, file=loser, used=path)
                )
            entries[str(name)] = path, entry, section is not None
    return entries


def _file_faults(file: config.Config) -> Iterator[Finding]:
    host = file.host
    for feature in file.rejected():
        yield say(host).error("config-rejected", file=file.path, what=host.t(feature))
    right = file.section[0]
    for key in _SECTIONS:
        if key != right and file.data.get(key):
            yield say(host).error("config-wrong-key", file=file.path, key=key, right=right)
    for key in file.repeated():
        id = "config-repeated-key" if key in file.section else "config-repeated-name"
        yield say(host).error(id, file=file.path, key=key)


def _shared_secrets(file: config.Config, root: Path) -> Iterator[Finding]:
    """Secrets in a project's file, even in an entry that is switched off or overridden."""
    host = file.host
    if host.is_users(file.path, root):
        return
    for name, entry in file.entries().items():
        server = existing.server_of(host, entry)
        if isinstance(server, Local):
            named = dict(server.env)
            if redaction.reviewable_words(server.argv) != list(server.argv):
                yield say(host).warning("config-secret", name=name, file=file.path, key="args")
        else:
            named = {"url": server.url, **server.headers} if server else {}
        for key, value in named.items():
            if redaction.is_secret(key, value) and Launcher(host, root).expand(value) == value:
                yield say(host).warning("config-secret", name=name, file=file.path, key=key)


def _stray_files(host: Host, root: Path) -> Iterator[Finding]:
    user = (host.active_files("user", root) or host.user_files())[0]
    for path in host.unread_files("user", root):
        yield say(host).warning("config-unread-copy", file=path, used=user)
    places = {(root / Path(name).expanduser()): name for name in host.ignored_files}
    for path, name in places.items():
        try:
            data = config.read(host, path).data
        except Failure:
            continue  # Its syntax has no bearing on MCP.
        for key in filter(data.get, dict.fromkeys([host.key, Host.key])):
            right = user if name.startswith("~") else root / host.project_file
            yield say(host).error("config-ignored-file", file=path, key=key, used=right)
