"""Gather the facts that the rules judge: start a server in each era and read its listings."""

import os
import tempfile
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass, field, replace
from functools import cached_property
from pathlib import Path

from ..errors import Failure
from ..probe import trial
from ..probe.data import Catalog, Era, Json, ServerInfo
from ..probe.problem import Problem
from ..probe.process import Stray
from ..probe.session import Session
from ..probe.targets import Command, Target
from ..project import Project

SLOW_SECONDS = 5  # The shortest start-up limit known: Gemini CLI's and the OpenAI Agents SDK's.


@dataclass
class Attempt:
    """One session, from start to end."""

    info: ServerInfo | None = None  # None if there was no handshake.
    seconds: float = 0
    own_seconds: float = 0
    catalog: Catalog = field(default_factory=Catalog)
    problem: Problem | None = None
    strays: list[Stray] = field(default_factory=list)
    log: str = ""
    outlived_stdin: bool = False
    failures: dict[str, Failure] = field(default_factory=dict)  # Of a starter's trial calls.


@dataclass
class Visit:
    target: Target
    modern: Attempt  # As a host that tries the modern protocol first, and may fall back.
    legacy: Attempt
    timeout: float
    elsewhere: Problem | None = None  # How it failed in another folder, if it works in its own.
    host_name: str = ""  # Its name in a host's config, where that is known.
    in_host: bool = False  # It comes from a host's config.

    @property
    def attempts(self) -> list[Attempt]:
        return [self.modern, self.legacy]

    @property
    def answered(self) -> list[Attempt]:
        return [attempt for attempt in self.attempts if attempt.info]

    @property
    def name(self) -> str:
        return self.host_name or next((a.info.name for a in self.attempts if a.info), "")

    @property
    def seconds(self) -> float | None:
        return min((attempt.seconds for attempt in self.answered), default=None)

    @cached_property
    def tools(self) -> list[Json]:
        """The tools of both eras. One that is the same in both comes once."""
        first, second = (attempt.catalog.tools for attempt in self.attempts)
        known = {tool["name"]: tool for tool in first}
        return first + [tool for tool in second if known.get(tool["name"]) != tool]


def visit(
    target: Target,
    timeout: float,
    locale: str,
    project: Project | None = None,
    *,
    name: str = "",
    move: bool = False,
) -> Visit:
    """With `move`, one era starts in an empty folder, as it may in a host.

    No tool is called unless the server is `project`'s own and, given a `name`, calls itself so.
    """

    def attempt(*plans: tuple[Target, Era]) -> list[Attempt]:
        sessions = [Session(*plan, timeout=timeout, locale=locale) for plan in plans]
        return _attempts(sessions, project, name)

    with _moved(target, move) as moved:
        modern, legacy = attempt((target, "auto"), (moved, "legacy"))
        # Two copies can fight over a lock or a port, so a lone failure is tried again alone.
        if _died(modern) and not legacy.problem:
            [modern] = attempt((target, "auto"))
        elif _died(legacy) and not modern.problem:
            [legacy] = attempt((moved, "legacy"))
        found = Visit(target, modern, legacy, timeout)
        if moved != target and _died(legacy) and modern.info:
            [found.legacy] = attempt((target, "legacy"))
            found.elsewhere = None if found.legacy.problem else legacy.problem
    # The copies also shared the processor, a first start fills caches, and the SDK had to load.
    # So a near miss is timed again, from the first request to the first answer.
    own = min((each.own_seconds for each in found.answered), default=0)
    if (found.seconds or 0) > SLOW_SECONDS and own < 2 * SLOW_SECONDS:
        [again] = attempt((target, "legacy" if found.legacy.info else "auto"))
        if again.info:
            found.answered[-1].seconds = again.own_seconds
    return found


def _died(attempt: Attempt) -> bool:
    return bool(attempt.problem and attempt.problem.kind in ("missing", "crashed", "hung"))


def _attempts(sessions: Sequence[Session], project: Project | None, name: str) -> list[Attempt]:
    """Take each step with every session before the next, so that their waits overlap."""
    attempts = {session: Attempt() for session in sessions}
    with ExitStack() as stack:
        for session in sessions:
            stack.push(session)

        def read(session: Session) -> None:
            attempt = attempts[session]
            session.wait_until_ready()
            attempt.info, attempt.seconds = session.info, session.start_seconds
            attempt.own_seconds = session.own_seconds
            attempt.catalog = session.catalog()
            if project and session.era == "auto" and name in ("", session.info.name):
                attempt.failures = trial.run(session, attempt.catalog, project)

        for step in (Session.spawn, Session.greet, read):
            for session, attempt in attempts.items():
                try:
                    if not attempt.problem:
                        step(session)
                except Problem as problem:
                    attempt.problem = problem
    for session, attempt in attempts.items():
        attempt.strays = session.strays  # Buffered text comes out only as a server exits.
        attempt.log, attempt.outlived_stdin = session.stderr, session.outlived_stdin
    return list(attempts.values())


@contextmanager
def _moved(target: Target, move: bool) -> Iterator[Target]:
    """The same command in an empty folder, with the files that it names still in reach."""
    if not (move and isinstance(target, Command)) or _runs_packages(target):
        yield target
        return
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        argv = [_anchored(word, target.cwd or Path.cwd()) for word in target.argv]
        yield replace(target, argv=argv, cwd=Path(folder))


def _runs_packages(target: Command) -> bool:
    """Away from its node_modules, such a command would download whatever has the same name."""
    words = {Path(word).stem for argument in target.argv for word in argument.split()}
    return bool(words & {"npx", "npm", "bunx", "bun", "pnpm", "yarn"})


def _anchored(word: str, folder: Path) -> str:
    path = os.path.join(folder, word)
    is_path = set(word) & set("./\\") and os.path.exists(path)  # Not the `run` of `uv run`.
    return os.path.abspath(path) if is_path else word
