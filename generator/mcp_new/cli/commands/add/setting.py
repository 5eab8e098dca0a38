"""`mcp-new add setting`."""

import os
from typing import Annotated

import typer
from typer import Option

from ... import output


def setting(
    name: Annotated[str, typer.Argument(metavar="NAME", help="Its environment variable.")],
    secret: Annotated[
        bool,
        Option("--secret", help="Keep its value out of logs. A name such as API_KEY implies it."),
    ] = False,
    default: Annotated[
        str | None, Option(metavar="VALUE", help="Without one, the setting is required.")
    ] = None,
    description: Annotated[
        str, Option(metavar="TEXT", help="One line for whoever has to set it.")
    ] = "",
) -> None:
    """Add a setting, to the code and to each file that lists them.

    \b
    Examples:
      mcp-new add setting API_KEY --description "From the shop's dashboard."
      mcp-new add setting REGION --default eu
    """
    from ....project import find
    from ....scaffold import setting as scaffold
    from ....scaffold.journal import applied
    from ....scaffold.lock import locked

    with locked(find(), output.note) as project:
        t = project.messages("setting")
        declared = scaffold.declaration(
            project, name, secret=secret, default=default, description=description
        )
        changes = scaffold.plan(project, declared)
        with applied(project, changes, output.warn):
            for change in changes:
                output.result(os.path.relpath(project.root / change.name))
    output.done(t("added_secret" if declared["secret"] else "added", name=name))
    if default is None and name not in project.settings():
        output.note(t("set_it", name=name, file=os.path.relpath(project.root / ".env")))


def register(group: typer.Typer) -> None:
    group.command()(setting)
