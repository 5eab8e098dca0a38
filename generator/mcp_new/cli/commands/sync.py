"""`mcp-new sync`."""

from typing import Annotated

import typer

from .. import api_choice, changing, output


def sync(
    source: Annotated[
        str | None,
        typer.Argument(metavar="[FILE_OR_URL]", help="Default: where it was last read from."),
    ] = None,
    dry_run: changing.DryRun = False,
    no_install: changing.NoInstall = False,
) -> None:
    """Follow a changed OpenAPI description.

    Your edits and the tools' names stay. If it fails, the project is left as it was.

    \b
    Examples:
      mcp-new sync --dry-run
      mcp-new sync openapi-v2.yaml
    """
    from ...openapi.lockfile import GENERATED
    from ...project import find
    from ...scaffold import openapi as scaffold
    from ...scaffold.lock import locked
    from ...scaffold.update import require_committed, require_not_ignored

    with locked(find(), output.note) as project:
        revision = scaffold.synced(project, source)
        changes, kept = scaffold.plan(project, revision)
        if changes and not dry_run:
            require_committed(project)
        require_not_ignored(project, changes)
        api_choice.report_sync(project, revision, kept)
        if dry_run:
            changing.preview(project, changes, summarized=GENERATED)
        else:
            changing.carry_out(project, changes, install=not no_install)
            output.result(project.messages("update")("updated" if changes else "current"))


def register(app: typer.Typer) -> None:
    app.command()(sync)
