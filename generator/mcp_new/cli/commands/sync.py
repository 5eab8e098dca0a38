"""`mcp-new sync`."""

from typing import Annotated

import typer

from .. import api_choice, output


def sync(
    source: Annotated[
        str | None,
        typer.Argument(metavar="[FILE_OR_URL]", help="Default: where it was last read from."),
    ] = None,
    dry_run: Annotated[
        bool, typer.Option("--dry-run", help="Show the diff and change nothing.")
    ] = False,
    no_install: Annotated[
        bool, typer.Option("--no-install", help="Do not install dependencies or start the server.")
    ] = False,
) -> None:
    """Follow a changed OpenAPI description.

    Your edits and the tools' names stay. If it fails, the project is left as it was.

    \b
    Examples:
      mcp-new sync --dry-run
      mcp-new sync openapi-v2.yaml
    """
    from ...openapi.lockfile import GENERATED
    from ...openapi.revision import reason
    from ...project import find
    from ...scaffold import openapi as scaffold
    from ...scaffold.lock import locked
    from ...scaffold.update import require_committed, require_not_ignored
    from .. import changing

    with locked(find(), output.note) as project:
        t = project.messages("openapi")
        revision = scaffold.synced(project, source)
        changes, kept = scaffold.plan(project, revision)
        if changes and not dry_run:
            require_committed(project)
        require_not_ignored(project, changes)
        for kind, operations in revision.differences().items():
            names = api_choice.names(operations, t)
            if kind == "removed":  # Each may be a tool that someone relies on.
                names = ", ".join(each.name for each in operations)
            if operations:
                output.result(t(kind, count=len(operations), names=names))
        for address, fault in revision.faults.items():
            output.result(t("skipped", address=address, reason=reason(fault, t)))
        for name in kept:
            output.warn(t("kept", file=name))
        if revision.service != project.answers["openapi"]["service"]:
            output.warn(t("moved"))
        if dry_run:
            changing.preview(project, changes, summarized=GENERATED)
        else:
            changing.carry_out(project, changes, install=not no_install)
            output.result(project.messages("update")("updated" if changes else "current"))


def register(app: typer.Typer) -> None:
    app.command()(sync)
