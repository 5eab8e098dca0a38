"""What can be wrong with a project before its server starts. Nothing here changes it."""

from collections.abc import Collection, Iterator

from .. import toolchains
from ..errors import Failure
from ..probe.missing import missing_for_oauth, unmet_expectations
from ..project import Project
from .finding import Finding, Findings


def blockers(project: Project, say: Findings) -> Iterator[Finding]:
    """The reasons why starting it would show nothing useful."""
    toolchain = toolchains.of(project)
    install = toolchain.typed("install")
    try:
        project.saved_settings()
    except Failure as failure:
        yield Finding.of("project-env", failure)
    try:
        toolchain.server_argv()
    except Failure as failure:
        yield Finding.of("project-toolchain", failure)
        return
    if origin := toolchain.moved_from():
        yield say.error("project-moved", origin=origin, command=install)
    elif not (toolchain.is_installed() and toolchain.server_file.exists()):
        yield say.error("project-not-installed", command=install)


def advice(project: Project, say: Findings) -> Iterator[Finding]:
    from ..source.history import update_waiting

    toolchain = toolchains.of(project)
    if isinstance(toolchain, toolchains.TypeScript):
        try:
            toolchain.require_node()
        except Failure as failure:
            yield Finding.of("project-toolchain", failure)
    if toolchain.is_stale():
        yield say.warning("project-stale-build", command=toolchain.typed("build"))
    if update_waiting(project):
        yield say.warning("project-update")


def expected(project: Project, given: Collection[str] = ()) -> Iterator[Finding]:
    for failure in unmet_expectations(project, given):
        yield Finding.of("setting-expected", failure, "warning")


def oauth(project: Project) -> Iterator[Finding]:
    if failure := missing_for_oauth(project):
        yield Finding.of("oauth-unset", failure, "warning")
