"""What `install` and `uninstall` share on the command line."""

from typing import TYPE_CHECKING, Annotated, Literal

from typer import Argument, Option

from .. import hosts
from . import output

if TYPE_CHECKING:
    from ..hosts.changes import Change


def complete_host(incomplete: str) -> list[str]:
    return [name for name in hosts.names() if name.startswith(incomplete)]


HostId = Annotated[
    str, Argument(metavar="HOST", help=f"{', '.join(hosts.names())}.", autocompletion=complete_host)
]
Scope = Annotated[
    Literal["user", "project"],
    Option(help="The host's config for every folder, or its file in this project."),
]
Name = Annotated[str | None, Option(help="The entry's name. Default: the project's.")]
DryRun = Annotated[bool, Option("--dry-run", help="Print the change as a diff, and stop.")]


def show_diff(change: "Change") -> None:
    for line in change.diff():
        colour = {"+": "green", "-": "red", "@": "cyan"}.get(line[0])
        output.result(output.style(line, colour))


def apply(change: "Change") -> None:
    if backup := change.apply():
        output.done(change.config.host.t("backed_up", backup=backup))
