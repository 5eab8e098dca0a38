"""Find out, before the day, whether a computer can run the course."""

import shutil
import socket
import tempfile
from collections.abc import Iterator, Sequence
from pathlib import Path

from .. import git, toolchains
from ..checks.finding import Finding
from ..errors import Failure
from ..hosts import machine
from ..i18n import Messages
from . import commands, versions
from .course import STARTER, Course
from .journey import begin

NEEDED_MB = 1500
PORTS = {6274: "port_inspector", 8000: "port_http"}


def examine(languages: Sequence[str], locale: str) -> Iterator[Finding]:
    """What can be told at once, with no download."""
    t = Messages("workshop", locale)
    yield from _git(t)
    yield from _node(t, "typescript" in languages)
    free = shutil.disk_usage(Path.cwd()).free // 2**20
    if free < NEEDED_MB:
        yield Finding("disk", "error", t("disk", free=free), t("free_disk", needed=NEEDED_MB))
    else:
        yield Finding("disk", "ok", t("disk", free=free))
    for port, use in PORTS.items():
        try:
            socket.create_server(("127.0.0.1", port)).close()
            yield Finding("port", "ok", t("port_free", port=port))
        except OSError:
            remedy = t(f"free_port_{machine.system()}", port=port)
            yield Finding("port", "warning", t(use, port=port), remedy)


def rehearse(languages: Sequence[str], locale: str) -> Iterator[Finding]:
    """Make a throwaway project and start it. That also fills the caches for the day."""
    from ..probe import sdk
    from ..probe.listing import served

    sdk.preload()
    t = Messages("workshop", locale)
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as scratch:
        for language in languages:
            answers = {"language": language, "locale": locale}
            project = begin(Path(scratch, language, "rehearsal"), answers).project
            try:
                toolchains.of(project).prepare()
                commands.add_test_tools(project)
                served(project)
                yield Finding("rehearsal", "ok", t("rehearsed", language=language))
            except Failure as failure:
                text = f"{t('not_rehearsed', language=language)}\n{failure.cause}"
                yield Finding("rehearsal", "error", text, t(f"network_{machine.system()}"))
        if shutil.which("npx"):
            try:
                commands.fetch_inspector(project)
                yield Finding("inspector", "ok", t("inspector_ready"))
            except Failure as failure:
                text = f"{t('no_inspector')}\n{failure.cause}"
                yield Finding("inspector", "warning", text, t(f"network_{machine.system()}"))


def _git(t: Messages) -> Iterator[Finding]:
    if not (found := versions.of("git")):
        yield Finding("git", "error", t("no_git"), t(f"get_git_{machine.system()}"))
    elif git.succeeds(Path.cwd(), "var", "GIT_AUTHOR_IDENT"):
        yield Finding("git", "ok", f"git {found}")
    else:
        yield Finding("git", "warning", t("no_identity"), t("set_identity"))


def _node(t: Messages, is_needed: bool) -> Iterator[Finding]:
    course = Course("typescript", t.locale, STARTER, STARTER)
    least, for_sqlite = (course.starter(name)["node"] for name in (STARTER, "database"))
    found, remedy = versions.of("node"), t(f"get_node_{machine.system()}")
    if not (versions.at_least(found, least) and shutil.which("npm")):
        key = "node_for_typescript" if is_needed else "node_for_inspector"
        text = t(key, needed=least, found=found or t("empty"))
        yield Finding("node", "error" if is_needed else "warning", text, remedy)
    elif is_needed and not versions.at_least(found, for_sqlite):
        yield Finding(
            "node", "warning", t("node_for_sqlite", needed=for_sqlite, found=found), remedy
        )
    else:
        yield Finding("node", "ok", f"Node {found}")
