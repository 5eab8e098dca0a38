"""The steps that take a project from files to a server that answers, with their progress."""

from .. import toolchains
from ..probe import listing
from ..project import Project
from . import output


def install(project: Project) -> None:
    t, toolchain = project.messages("create"), toolchains.of(project)
    listing.preload(project)
    with output.step(t("installing"), t("installed")):
        toolchain.install()
        toolchain.build()


def verify(project: Project) -> listing.Served:
    t = project.messages("create")
    with output.step(t("starting"), t("started")):
        listing.preload(project)
        toolchains.of(project).prepare()
        return listing.served(project)


def show(project: Project, served: listing.Served) -> None:
    t = project.messages("create")
    for kind, names in vars(served).items():
        templates = [name for name in names if "{" in name]
        # A template stands for the resources that it lists.
        covered = tuple(name.partition("{")[0] for name in templates)
        shown = templates + [name for name in names if not name.startswith(covered)]
        if shown:
            output.result(f"  {t(kind):<14}{', '.join(shown)}")
