"""`mcp-new add openapi`."""

from typing import Annotated

import typer

from ... import changing, output
from ...api_choice import Catalog, Exclude, Include, Writes, report


def openapi(
    source: Annotated[
        str | None,
        typer.Argument(metavar="[FILE_OR_URL]", help="Needed only the first time."),
    ] = None,
    include: Include = None,
    exclude: Exclude = None,
    writes: Writes = False,
    catalog: Catalog = False,
    no_install: changing.NoInstall = False,
) -> None:
    """Add tools from an OpenAPI description, or more of them.

    \b
    Examples:
      mcp-new add openapi openapi.yaml
      mcp-new add openapi --include create_order --include tag:invoices
    """
    from .... import toolchains
    from ....openapi.selection import Selection
    from ....project import find
    from ....scaffold import openapi as scaffold
    from ....scaffold.lock import locked
    from ....scaffold.update import require_committed

    with locked(find(), output.note) as project:
        wanted = Selection(include or [], exclude or [], writes, catalog)
        revision = scaffold.added(project, source, wanted)
        changes, _ = scaffold.plan(project, revision)
        if any(change.conflict for change in changes):
            require_committed(project)
        install = not no_install and toolchains.of(project).is_installed()
        changing.carry_out(project, changes, install=install)
    report(project, revision)


def register(group: typer.Typer) -> None:
    group.command()(openapi)
