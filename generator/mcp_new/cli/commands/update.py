"""`mcp-new update`."""

import os
from contextlib import suppress
from typing import TYPE_CHECKING, Annotated

import typer

from ...errors import Failure, UsageError
from .. import output

if TYPE_CHECKING:
    from ...project import Project
    from ...scaffold.plan import Change


def update(
    settings: Annotated[
        list[str] | None,
        typer.Option("--set", metavar="KEY=VALUE", help="Change an answer. KEY is a create flag."),
    ] = None,
    dry_run: Annotated[
        bool, typer.Option("--dry-run", help="Show the diff and change nothing.")
    ] = False,
    no_install: Annotated[
        bool, typer.Option("--no-install", help="Do not install dependencies or start the server.")
    ] = False,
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
            _preview(project, _plan(project, answers))
        else:
            require_committed(project)
            _update(project, _plan(project, answers), install=not no_install)


def _plan(project: "Project", answers: dict[str, str]) -> "list[Change]":
    from ...scaffold.plan import plan
    from ...scaffold.update import require_not_ignored

    changes = plan(project, answers)
    require_not_ignored(project, changes)
    return changes


def _preview(project: "Project", changes: "list[Change]") -> None:
    from ...scaffold.preview import diffs

    t = project.messages("update")
    if not changes:
        output.result(t("current"))
        return
    for diff in diffs(project, changes):
        output.result(diff)
    output.note(t("dry_run_conflicts" if any(each.conflict for each in changes) else "dry_run"))


def _update(project: "Project", changes: "list[Change]", *, install: bool) -> None:
    from ... import toolchains
    from ...project import load
    from ...source.template import installed

    t, saved = project.messages("update"), project.saved_settings()
    conflicts = any(change.conflict for change in changes)
    if changes:
        _apply(project, changes, prove=install and not conflicts)
    updated = load(project.root)
    installed().keep(updated.answers.get("_src_path"))
    for change in changes:
        output.result(f"  {t(_verb(change)):<12}{change.name}")
    _report_side_effects(project, saved, updated)
    if conflicts:
        raise t.failure("conflicts", install=toolchains.of(project).typed("install"))
    output.result(t("updated" if changes else "current"))


def _report_side_effects(before: "Project", saved: dict[str, str], after: "Project") -> None:
    """What the list of files does not show."""
    t = after.messages("update")
    for name in sorted(after.saved_settings().keys() - saved.keys()):
        output.done(t("secret", name=name))
    if (before.transport, before.auth) != (after.transport, after.auth):
        output.warn(t("reconnect", transport=after.transport, auth=after.auth))


def _verb(change: "Change") -> str:
    if change.conflict:
        return "conflict"
    return "added" if change.before is None else "removed" if change.after is None else "changed"


def _apply(project: "Project", changes: "list[Change]", *, prove: bool) -> None:
    from ... import toolchains
    from ...project import load
    from ...redaction import Mask
    from ...scaffold.journal import applied
    from ...scaffold.secrets import ensure_secrets
    from ...scaffold.update import mark_conflicts
    from .. import steps

    toolchain = toolchains.of(project)
    was_installed = toolchain.is_installed()
    reinstall = toolchain.manifest.name in [change.name for change in changes]
    proving = False
    try:
        with applied(project, changes, output.warn) as journal:
            updated = load(project.root)
            with journal.watching(project.root / ".env"):
                ensure_secrets(updated)
            proving = prove
            if prove and (reinstall or not was_installed):
                with journal.watching(toolchain.lock_file):
                    steps.install(updated)
            if prove:
                steps.verify(updated)
            mark_conflicts(project.root, [change for change in changes if change.conflict])
    except BaseException as error:
        if proving and was_installed:  # The files are back. What was made from them follows.
            with suppress(Failure):
                if reinstall:
                    toolchain.install()
            with suppress(Failure):
                toolchain.build()
        if isinstance(error, Failure) and proving:
            cause = Mask(os.environ, project.saved_settings()).text(error.cause)
            raise project.messages("update").failure("undone", cause=cause) from None
        raise


def register(app: typer.Typer) -> None:
    app.command()(update)
