"""The steps that take a project from files to a server that answers, with their progress."""

from typing import TYPE_CHECKING

from .. import toolchains
from ..probe import sdk
from ..project import Project
from . import output

if TYPE_CHECKING:
    from ..probe.listing import Served


def install(project: Project) -> None:
    t, toolchain = project.messages("create"), toolchains.of(project)
    sdk.preload(direct=project.transport == "stdio")  # For `verify`, which comes next.
    with output.step(t("installing"), t("installed")):
        toolchain.install()
        toolchain.build()


def verify(project: Project) -> "Served":
    t = project.messages("create")
    with output.step(t("starting"), t("started")):
        sdk.preload(direct=project.transport == "stdio")
        from ..probe.listing import served

        toolchains.of(project).prepare()
        return served(project)


def show(project: Project, served: "Served") -> None:
    t = project.messages("create")
    for kind, names in vars(served).items():
        templates = [name for name in names if "{" in name]
        # A template stands for the resources that it lists.
        covered = tuple(name.partition("{")[0] for name in templates)
        shown = templates + [name for name in names if not name.startswith(covered)]
        if shown:
            output.result(f"  {t(kind):<14}{', '.join(shown)}")
