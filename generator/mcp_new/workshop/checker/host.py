"""Find the project in a host's config, and start it as that host would. Configs are only read."""

from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

from ... import hosts
from ...errors import Failure
from ...hosts import config, existing
from ...hosts.host import Host, Scope
from ...hosts.launch import Launcher
from ...probe.problem import Problem
from ...probe.targets import Command, Target
from ...project import Project
from . import actions, http
from .answer import Answer, Step
from .bench import Bench

_SCOPES: tuple[Scope, ...] = ("project", "user")


def perform(bench: Bench, step: Step) -> Answer:
    """The answer through the first entry that works, or else what is wrong with the last."""
    unreadable: list[str] = []
    answer = None
    for host, file, target in _entries(bench.project, unreadable):
        if not isinstance(target, Command):  # A URL, where the learner runs the server.
            return http.perform(bench, step | {"http": "token"})
        bench.build()
        target = replace(target, env={**target.env, **bench.settings})
        sent = bench.t("as_host", host=host.title)
        if bench.project.transport == "http" and not _serves_stdio(bench.project, target):
            answer = Answer(sent, bench.t("host_gets_http"), absent=True, file=".env")
            continue
        try:
            return actions.ask(bench, bench.connect(target), step)
        except Problem as problem:
            if problem.kind != "missing":
                raise
            answer = Answer(sent, problem.cause, absent=True, file=str(file))
    return answer or Answer("", "\n".join([bench.t("no_host"), *unreadable]), absent=True)


def _serves_stdio(project: Project, target: Command) -> bool:
    return (project.saved_settings() | dict(target.env)).get("MCP_TRANSPORT") == "stdio"


def _entries(project: Project, unreadable: list[str]) -> Iterator[tuple[Host, Path, Target]]:
    root = project.root
    for host in (hosts.get(name, project.locale) for name in hosts.names()):
        for file in (file for scope in _SCOPES for file in host.active_files(scope, root)):
            try:
                saved = config.read(host, file)
                sections = [*host.private_sections(root), saved.section]
                entries = [item for keys in sections for item in saved.entries(keys).items()]
            except Failure as failure:
                unreadable.append(failure.cause)
                continue
            for name, entry in entries:
                # The learner's other servers are never started, even one with the same name.
                server = existing.server_of(host, entry)
                is_ours = existing.belongs(project, host, file, name, entry)
                if server and is_ours and host.is_enabled(entry):
                    yield host, file, Launcher(host, root).target(server)
