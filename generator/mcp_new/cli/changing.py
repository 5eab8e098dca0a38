"""Show a project's planned changes, or make them, prove them and report them."""

import os
from contextlib import suppress
from typing import TYPE_CHECKING, Annotated

from typer import Option

from ..errors import Failure
from . import output

if TYPE_CHECKING:
    from ..project import Project
    from ..scaffold.plan import Change

DryRun = Annotated[bool, Option("--dry-run", help="Show the diff and change nothing.")]
NoInstall = Annotated[
    bool, Option("--no-install", help="Do not install dependencies or start the server.")
]


def preview(project: "Project", changes: "list[Change]", summarized: tuple[str, ...] = ()) -> None:
    """Files whose names end in one of `summarized` are listed, with no diff."""
    from ..scaffold.preview import diffs

    t = project.messages("update")
    if not changes:
        output.result(t("current"))
        return
    listed = [change for change in changes if change.name.endswith(summarized)]
    for diff in diffs(project, [change for change in changes if change not in listed]):
        output.result(diff)
    _list(project, listed)
    output.note(t("dry_run_conflicts" if any(each.conflict for each in changes) else "dry_run"))


def carry_out(project: "Project", changes: "list[Change]", *, install: bool) -> None:
    from .. import toolchains
    from ..project import load
    from ..source.template import installed

    t, saved = project.messages("update"), project.saved_settings()
    conflicts = any(change.conflict for change in changes)
    if changes:
        _apply(project, changes, prove=install and not conflicts)
    updated = load(project.root)
    installed().keep(updated.answers.get("_src_path"))
    _list(project, changes)
    _report_side_effects(project, saved, updated)
    if conflicts:
        raise t.failure("conflicts", install=toolchains.of(project).typed("install"))


def _list(project: "Project", changes: "list[Change]") -> None:
    t = project.messages("update")
    for change in changes:
        output.result(f"  {t(_verb(change)):<12}{change.name}")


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
    from .. import toolchains
    from ..project import load
    from ..redaction import Mask
    from ..scaffold.journal import applied
    from ..scaffold.secrets import ensure_secrets
    from ..scaffold.update import mark_conflicts
    from . import steps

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
