"""See that an entry works, before it is written."""

from dataclasses import replace

from .. import toolchains
from ..probe import listing
from ..probe.problem import Problem
from ..probe.session import Session
from ..probe.targets import Command
from ..project import Project
from .changes import Change
from .host import Local
from .launch import Launcher
from .secrets import HIDDEN, is_secret


def verify(project: Project, change: Change) -> None:
    """Start a command as a desktop app would: with a minimal PATH, in another folder."""
    host, server = change.config.host, change.server
    toolchains.of(project).prepare()
    if not isinstance(server, Local):
        listing.served(project)
        return
    target = Launcher(host, project.root, bare=True).target(server)
    assert isinstance(target, Command)
    try:
        with Session(replace(target, saved=project.saved_settings()), locale=project.locale) as s:
            s.catalog(only=["tools"])
    except Problem as problem:
        output = problem.cause
        for name, value in server.env.items():
            output = output.replace(value, HIDDEN) if is_secret(name, value) else output
        raise host.t.failure("no_answer", output=output) from None
