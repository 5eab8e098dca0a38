"""The flags that choose an API's operations, and the report of what became of each."""

from typing import TYPE_CHECKING, Annotated

from typer import Option

from . import output

if TYPE_CHECKING:
    from ..i18n import Messages
    from ..openapi.records import Operation
    from ..openapi.revision import Revision
    from ..project import Project

Include = Annotated[
    list[str] | None,
    Option(metavar="PATTERN", help="Make files of just these: a name, a glob or tag:NAME."),
]
Exclude = Annotated[
    list[str] | None, Option(metavar="PATTERN", help="Leave these operations out altogether.")
]
Writes = Annotated[bool, Option("--writes", help="Allow operations that are not GET or HEAD.")]
Catalog = Annotated[
    bool, Option("--catalog", help="Put operations with no file in a searchable catalog.")
]
_SHOWN = 8


def report(project: "Project", revision: "Revision") -> None:
    from ..openapi.selection import MAX_FILES

    t, placed = project.messages("openapi"), revision.lock.placed
    for kind, operations in vars(placed).items():
        if operations:
            output.result(t(kind, count=len(operations), names=_names(operations, t)))
    _report_skipped(revision, t)
    if len(placed.files) > MAX_FILES:
        output.warn(t("many_files", limit=MAX_FILES))
    settings = project.settings()
    if not (revision.service["base_url"] or "API_BASE_URL" in settings):
        output.warn(t("no_server"))
    credentials = [each["name"] for each in revision.answer["settings"]]
    if not settings.keys() & credentials:
        output.result(t("credentials", names=", ".join(credentials)))


def report_sync(project: "Project", revision: "Revision", kept: list[str]) -> None:
    """`kept` are the edited files that stay though their operation is gone."""
    t = project.messages("openapi")
    for kind, operations in revision.differences().items():
        names = _names(operations, t)
        if kind == "removed":  # Each may be a tool that someone relies on.
            names = ", ".join(each.name for each in operations)
        if operations:
            output.result(t(kind, count=len(operations), names=names))
    _report_skipped(revision, t)
    for name in kept:
        output.warn(t("kept", file=name))
    if revision.service != project.answers["openapi"]["service"]:
        output.warn(t("moved"))


def _report_skipped(revision: "Revision", t: "Messages") -> None:
    from ..openapi.revision import reason

    for address, fault in revision.faults.items():
        output.result(t("skipped", address=address, reason=reason(fault, t)))


def _names(operations: "list[Operation]", t: "Messages") -> str:
    shown = ", ".join(each.name for each in operations[:_SHOWN])
    more = len(operations) - _SHOWN
    return t("and_more", names=shown, count=more) if more > 0 else shown
