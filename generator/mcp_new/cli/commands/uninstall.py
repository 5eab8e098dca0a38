"""`mcp-new uninstall`."""

from contextlib import suppress
from typing import Annotated, Literal

import typer

from ...errors import Failure
from .. import host_options, output
from ..host_options import DryRun, HostId, Name, Scope


def uninstall(
    host_id: HostId,
    scope: Scope = "user",
    name: Name = None,
    force: Annotated[
        bool, typer.Option("--force", help="Remove the entry even if it starts another server.")
    ] = False,
    dry_run: DryRun = False,
) -> None:
    """Remove the server from a host.

    With --name it needs no project, so it also removes the entry of one that is gone.

    \b
    Examples:
      mcp-new uninstall claude-desktop
      mcp-new uninstall cursor --name notes
    """
    from ... import hosts
    from ...hosts import changes
    from ...project import find

    host, project = hosts.get(host_id), None
    with suppress(Failure):
        project = find()
        host = hosts.get(host_id, project.locale)
    t, force = host.t, force or name is not None  # An entry that is named need not be this one's.
    if name is None:
        if project is None:
            raise t.failure("no_project", id=host.id)
        name = project.slug

    found = changes.removals(host, project, scope, name, force=force)
    for change in found:
        if dry_run:
            host_options.show_diff(change)
            continue
        host_options.apply(change)
        output.result(f"{t('removed', name=name, host=host.title)}\n  {change.config.path}")
    if found:
        output.note(t("dry_run") if dry_run else t("restart", host=host.title))
        return
    output.result(t("absent", name=name, host=host.title, scope=scope))
    other: Literal["user", "project"] = "project" if scope == "user" else "user"
    with suppress(Failure):
        if changes.removals(host, project, other, name, force=True):
            output.note(t("other_scope", scope=other))


def register(app: typer.Typer) -> None:
    app.command()(uninstall)
