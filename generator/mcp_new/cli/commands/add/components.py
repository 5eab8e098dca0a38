"""`mcp-new add tool`, `add resource` and `add prompt`."""

import os
from typing import Annotated, Any

import typer

from ....errors import Failure
from ... import output

Name = Annotated[
    str,
    typer.Argument(metavar="NAME", help="The name that clients see. FOLDER/NAME uses a subfolder."),
]
Parameters = Annotated[
    list[str] | None,
    typer.Argument(
        metavar="PARAM:TYPE[=DEFAULT]",
        help="TYPE is str, int, float, bool, date, datetime, a list such as 'list[str]', "
        "or a choice such as low,high. 'str?' is optional.",
    ),
]
Description = Annotated[str, typer.Option(help="What the model reads about it.")]


def tool(
    name: Name,
    parameters: Parameters = None,
    description: Description = "",
    confirm: Annotated[
        bool, typer.Option("--confirm", help="Make a destructive tool that asks the user first.")
    ] = False,
    read_only: Annotated[
        bool, typer.Option("--read-only", help="Tell hosts that it changes nothing.")
    ] = False,
    scope: Annotated[str | None, typer.Option(help="The OAuth scope that a caller needs.")] = None,
) -> None:
    """Add a tool, with its test.

    \b
    Examples:
      mcp-new add tool convert amount:float currency:str=EUR
      mcp-new add tool find_orders 'status:str?' since:date --read-only
      mcp-new add tool admin/purge --confirm --scope orders:admin
    """
    options = {"confirm": confirm, "read_only": read_only, "scope": scope}
    _add("tool", name, parameters, description=description, **options)


def resource(
    name: Name,
    parameters: Parameters = None,
    description: Description = "",
    uri: Annotated[str, typer.Option(help="Its URI, such as 'users://{id}'.")] = "",
) -> None:
    """Add a resource, with its test.

    \b
    Example:
      mcp-new add resource user id:int --uri 'users://{id}'
    """
    _add("resource", name, parameters, description=description, uri=uri)


def prompt(name: Name, parameters: Parameters = None, description: Description = "") -> None:
    """Add a prompt, with its test.

    \b
    Example:
      mcp-new add prompt review code tone:kind,blunt=kind
    """
    _add("prompt", name, parameters, description=description)


def _add(kind: str, name: str, parameters: list[str] | None, **options: Any) -> None:
    from .... import toolchains
    from ....project import find
    from ....scaffold import add as scaffold
    from ....scaffold.component import describe
    from ....scaffold.lock import locked

    with locked(find(), output.note) as project:
        files = scaffold.add(project, describe(project, kind, name, parameters or [], **options))
    t, toolchain = project.messages("add"), toolchains.of(project)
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


def register(group: typer.Typer) -> None:
    for command in (tool, resource, prompt):
        group.command()(command)
