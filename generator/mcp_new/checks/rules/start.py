"""Whether it starts, how soon, in which eras, and whether it stops."""

import os
import shlex
import shutil
from collections.abc import Iterator

from ...probe.data import MODERN
from ...probe.problem import Problem
from ...probe.targets import Command, Target
from ...probe.text import log_tail
from ...redaction import shown_words
from ...toolchains import shell
from .. import imports
from ..finding import Finding, Findings
from ..visit import SLOW_SECONDS, Visit

_DISCOVER_SECONDS = 10  # How long the official clients wait before they fall back.


def check(visit: Visit, say: Findings) -> Iterator[Finding]:
    modern, legacy = visit.attempts
    if not visit.answered:
        # Of two copies that want one port, the one that hangs is the one that got it.
        problems = [attempt.problem for attempt in visit.attempts if attempt.problem]
        problem = next((each for each in problems if each.kind == "hung"), problems[0])
        if problem.kind not in ("http", "unreachable"):  # Those are for the HTTP rules.
            yield diagnose(problem, visit.target, say)
        return
    if visit.seconds and visit.seconds > SLOW_SECONDS:
        yield say.warning("start-slow", seconds=f"{visit.seconds:.0f}", limit=SLOW_SECONDS)
    if all(attempt.outlived_stdin for attempt in visit.answered):
        yield say.warning("stop-lingers")
    if visit.elsewhere:
        yield say.warning("start-folder", cause=visit.elsewhere.cause)
    if legacy.problem and not legacy.info:
        yield say.warning("era-legacy", cause=legacy.problem.cause)
    if modern.problem and not modern.info:
        yield say.warning("era-modern", cause=modern.problem.cause)
    fell_back = modern.info and legacy.info and modern.info.protocol != MODERN
    if fell_back and modern.seconds > _DISCOVER_SECONDS > 2 * legacy.seconds:
        yield say.warning("era-stall", seconds=_DISCOVER_SECONDS)


def diagnose(problem: Problem, target: Target | None, say: Findings) -> Finding:
    """Why a server gave no handshake. With no target, an HTTP project never came to listen."""
    log = log_tail(problem.log)
    if problem.kind == "missing":
        if isinstance(target, Command) and (words := _unsplit(target)):
            return say.error("start-unsplit", command=shell.line(shown_words(words, target.env)))
        return say.error("start-missing", program=problem.detail)
    if problem.kind == "hung" and not isinstance(target, Command):
        return say.error("http-hung", seconds=problem.detail, log=log)
    if problem.kind == "hung":
        return say.error("start-hung", seconds=problem.detail, log=log)
    if problem.kind != "crashed":
        return say.error("start-handshake", cause=problem.summary)
    if found := imports.diagnose(problem.log, target, say):
        return found
    return say.error("start-crashed", status=problem.code, log=log)


def _unsplit(target: Command) -> list[str]:
    """The words of a whole command line that was given as the program."""
    try:
        words = shlex.split(target.argv[0], posix=os.name != "nt")
    except ValueError:
        return []
    return [*words, *target.argv[1:]] if len(words) > 1 and shutil.which(words[0]) else []
