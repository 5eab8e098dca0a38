"""`mcp-new update`."""

from typing import TYPE_CHECKING, Annotated

import typer

from ...errors import UsageError
from .. import changing, output

if TYPE_CHECKING:
    from ...project import Project
    from ...scaffold.plan import Change


def update(
    settings: Annotated[
        list[str] | None,
        typer.Option("--set", metavar="KEY=VALUE", help="Change an answer. KEY is a create flag."),
    ] = None,
    dry_run: changing.DryRun = False,
    no_install: changing.NoInstall = False,
) -> None:
    """Get the template's fixes, or turn a feature on or off.

    Your own work stays. If the update fails, the project is left as it was.

    \b
    Examples:
      mcp-new update --dry-run
      mcp-new update --set transport=http --set auth=token
    """
    from ...project import find
    from ...scaffold.lock import locked
    from ...scaffold.update import require_committed

    project = find()
    pairs = [setting.partition("=") for setting in settings or []]
    if malformed := [key for key, equals, _ in pairs if not equals]:
        raise project.messages("update").failure("not_pair", UsageError, text=malformed[0])
    answers = {key: value for key, _, value in pairs}
    with locked(project, output.note) as project:
        if dry_run:
            changing.preview(project, _plan(project, answers))
        else:
            require_committed(project)
            changes = _plan(project, answers)
            changing.carry_out(project, changes, install=not no_install)
            output.result(project.messages("update")("updated" if changes else "current"))


def _plan(project: "Project", answers: dict[str, str]) -> "list[Change]":
    from ...scaffold.plan import plan
    from ...scaffold.update import require_not_ignored

    changes = plan(project, answers)
    require_not_ignored(project, changes)
    return changes


def register(app: typer.Typer) -> None:
    app.command()(update)
