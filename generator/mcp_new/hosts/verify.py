"""See that an entry works, before it is written."""

from contextlib import AbstractContextManager, nullcontext
from dataclasses import replace

from .. import dev, toolchains
from ..errors import Failure
from ..probe import listing, sdk, trial
from ..probe.missing import missing_settings
from ..probe.problem import Problem, cannot_list
from ..probe.session import Session
from ..probe.targets import Target
from ..project import Project
from . import wanted
from .changes import Change
from .host import Local
from .launch import Launcher


def verify(project: Project, change: Change) -> None:
    """Start a command as a desktop app would: with a minimal PATH, in another folder."""
    host, server = change.config.host, change.server
    launcher = Launcher(host, project.root, bare=True)
    sdk.preload()
    toolchains.of(project).prepare()
    if not isinstance(server, Local):
        _try(project, launcher, listing.started(project))
        return
    # `mcp-new dev` answers even for a broken server, so the plain command must work as well.
    plain = [wanted.local(project, {}, []).argv] if dev.project_of(server.argv) else []
    for argv in [*plain, server.argv]:
        _try(project, launcher, nullcontext(launcher.target(replace(server, argv=argv))))


def _try(project: Project, launcher: Launcher, server: AbstractContextManager[Target]) -> None:
    # The entry may pass on a variable of the host's, which this shell need not have.
    t, excused = launcher.host.t, launcher.unset

    def require_settings(log: str) -> None:
        if names := [name for name in missing_settings(log) if name not in excused]:
            values = {"names": ", ".join(names), "first": names[0], "file": project.root / ".env"}
            raise project.messages("setting").failure("missing", Failure, **values)

    try:
        with server as target, Session(target, locale=project.locale) as session:
            catalog = session.catalog()
            failures = trial.run(session, catalog, project)
    except Problem as problem:
        require_settings(problem.log)
        raise t.failure("no_answer", output=problem.cause) from None
    require_settings(session.stderr)
    for name, failure in failures.items():
        if name not in excused:
            raise Failure(f"{t('not_written')} {failure.cause}", failure.remedy)
    for fault in [] if failures else catalog.faults:
        raise cannot_list(fault, project.locale)
