"""See that an entry works, before it is written."""

from dataclasses import replace

from .. import dev, toolchains
from ..probe import listing, sdk
from ..probe.missing import missing_settings
from ..probe.problem import Problem
from ..probe.session import Session
from ..project import Project
from . import wanted
from .changes import Change
from .host import Local
from .launch import Launcher


def verify(project: Project, change: Change) -> None:
    """Start a command as a desktop app would: with a minimal PATH, in another folder."""
    host, server = change.config.host, change.server
    launcher = Launcher(host, project.root, bare=True)

    def require_settings(log: str) -> None:
        # The entry may pass on a variable of the host's, which this shell need not have.
        if names := [name for name in missing_settings(log) if name not in launcher.unset]:
            file = project.root / ".env"
            t = project.messages("setting")
            raise t.failure("missing", names=", ".join(names), first=names[0], file=file)

    sdk.preload()
    toolchains.of(project).prepare()
    if not isinstance(server, Local):
        listing.served(project, require_settings)
        return
    # `mcp-new dev` answers even for a broken server, so the plain command must work as well.
    plain = [wanted.local(project, {}, []).argv] if dev.project_of(server.argv) else []
    for argv in [*plain, server.argv]:
        target = launcher.target(replace(server, argv=argv))
        try:
            with Session(target, locale=project.locale) as session:
                session.catalog(only=["tools"])
        except Problem as problem:
            require_settings(problem.log)
            raise host.t.failure("no_answer", output=problem.cause) from None
        require_settings(session.stderr)
