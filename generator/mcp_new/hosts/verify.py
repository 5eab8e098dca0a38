"""See that an entry works, before it is written."""

from .. import toolchains
from ..probe import listing, sdk
from ..probe.problem import Problem
from ..probe.session import Session
from ..project import Project
from .changes import Change
from .host import Local
from .launch import Launcher


def verify(project: Project, change: Change) -> None:
    """Start a command as a desktop app would: with a minimal PATH, in another folder."""
    host, server = change.config.host, change.server
    sdk.preload()
    toolchains.of(project).prepare()
    if not isinstance(server, Local):
        listing.served(project)
        return
    target = Launcher(host, project.root, bare=True).target(server)
    try:
        with Session(target, locale=project.locale) as session:
            session.catalog(only=["tools"])
    except Problem as problem:
        raise host.t.failure("no_answer", output=problem.cause) from None
