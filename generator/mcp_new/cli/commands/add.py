"""`mcp-new add`."""

import os
from typing import Annotated, Literal

import typer

from ...errors import Failure
from .. import output


def add(
    kind: Annotated[
        Literal["tool", "resource", "prompt"], typer.Argument(metavar="KIND", help="What to add.")
    ],
    name: Annotated[str, typer.Argument(metavar="NAME", help="The name that clients see.")],
    parameters: Annotated[
        list[str] | None,
        typer.Argument(
            metavar="PARAM:TYPE[=DEFAULT]",
            help="TYPE is str, int, float, bool, a list such as 'list[str]', "
            "or a choice such as low,high.",
        ),
    ] = None,
    description: Annotated[str, typer.Option(help="What the model reads about it.")] = "",
    uri: Annotated[str, typer.Option(help="A resource's URI, such as 'users://{id}'.")] = "",
    confirm: Annotated[
        bool, typer.Option("--confirm", help="Make a destructive tool that asks the user first.")
    ] = False,
) -> None:
    """Add a tool, resource or prompt, with its test.

    \b
    Examples:
      mcp-new add tool convert amount:float currency:str=EUR
      mcp-new add tool delete_note name:str --confirm
      mcp-new add resource user id:int --uri 'users://{id}'
    """
    from ... import toolchains
    from ...project import find
    from ...scaffold import add as scaffold
    from ...scaffold.component import describe

    project = find()
    t, toolchain = project.messages("add"), toolchains.of(project)
    component = describe(project, kind, name, parameters or [], description, uri, confirm)
    files = scaffold.add(project, component)
    for file in files:
        output.result(os.path.relpath(file))
    try:
        if scaffold.needs_formatter(files):
            toolchain.format(files)
        if toolchain.is_installed():
            toolchain.build()
    except Failure as failure:  # The component is written, whatever else is wrong here.
        output.warn(f"{failure.cause}\n{failure.remedy}")
    output.done(t("added", name=name, test=toolchain.typed("test")))


def register(app: typer.Typer) -> None:
    app.command()(add)
