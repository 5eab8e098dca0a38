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
from . import actions, http
from .answer import Answer, Step
from .bench import Bench
from .blame import blame

_SCOPES: tuple[Scope, ...] = ("project", "user")


def perform(bench: Bench, step: Step) -> Answer:
    """The answer through the first entry that works, or else what is wrong with the last."""
    t, faults = bench.t, list[tuple[str, Path]]()
    for host, file, target in _entries(bench, faults):
        if not isinstance(target, Command):  # A URL, where the learner runs the server.
            return http.perform(bench, step | {"http": "token"})
        bench.build()
        target = replace(target, env={**target.env, **bench.settings})
        if bench.project.transport == "http" and not bench.project.asks_for_stdio(target.env):
            faults.append((t("host_gets_http"), Path(".env")))
            continue
        try:
            return actions.ask(bench, bench.connect(target), step)
        except Problem as problem:
            place, last_words = blame(bench.project, problem.log)
            if place:  # The entry is right, and the code is not.
                raise
            lines = [t("host_fails", host=host.title), problem.summary, last_words]
            faults.append(("\n".join(lines), file))
    text, where = faults[-1] if faults else (t("no_host"), "")
    return Answer("", text, absent=True, file=str(where))


def _entries(bench: Bench, faults: list[tuple[str, Path]]) -> Iterator[tuple[Host, Path, Target]]:
    """This project's entries. What may have been meant as one, but is not, goes in `faults`."""
    t, project, root = bench.t, bench.project, bench.project.root
    for host in (hosts.get(name, project.locale) for name in hosts.names()):
        for file in (file for scope in _SCOPES for file in host.active_files(scope, root)):
            try:
                saved = config.read(host, file)
                sections = [*host.private_sections(root), saved.section]
                entries = [item for keys in sections for item in saved.entries(keys).items()]
            except Failure as failure:
                faults.append((f"{t('no_host')}\n{failure.cause}", file))
                continue
            if not entries and file.is_relative_to(root) and file.exists():
                faults.insert(0, (t("host_no_section", key=".".join(saved.section)), file))
            for name, entry in entries:
                # The learner's other servers are never started, even one with the same name.
                server = existing.server_of(host, entry)
                if not (server and existing.belongs(project, host, file, name, entry)):
                    if name == project.slug:
                        faults.append((t("host_not_ours", name=name), file))
                elif host.is_enabled(entry) and not host.switched_off([name], root):
                    yield host, file, Launcher(host, root).target(server)
                else:
                    faults.append((t("host_disabled", name=name), file))
