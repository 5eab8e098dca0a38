"""`mcp-new add tool`, `add resource`, `add prompt` and `add app`."""

import os
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from ....errors import Failure
from ... import output

if TYPE_CHECKING:
    from ....project import Project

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
      mcp-new add prompt review code 'tone:kind,blunt=kind'
    """
    _add("prompt", name, parameters, description=description)


def app(name: Name, description: Description = "") -> None:
    """Add an MCP App: a tool, the HTML view of its result, and its test.

    \b
    Example:
      mcp-new add app word_chart
    """
    from ....project import find
    from ....scaffold import app as scaffold
    from ....scaffold.lock import locked

    with locked(find(), output.note) as project:
        files = scaffold.add(project, name, description)
    _finish(project, name, files)


def _add(kind: str, name: str, parameters: list[str] | None, **options: Any) -> None:
    from ....project import find
    from ....scaffold import add as scaffold
    from ....scaffold.component import describe
    from ....scaffold.lock import locked

    with locked(find(), output.note) as project:
        files = scaffold.add(project, describe(project, kind, name, parameters or [], **options))
    _finish(project, name, files)


def _finish(project: "Project", name: str, files: list[Path]) -> None:
    from .... import toolchains
    from ....scaffold.add import needs_formatter

    t, toolchain = project.messages("add"), toolchains.of(project)
    for file in files:
        output.result(os.path.relpath(file))
    code = [file for file in files if file.suffix != ".html"]
    try:
        if needs_formatter(code):
            toolchain.format(code)
        if toolchain.is_installed():
            toolchain.build()
    except Failure as failure:  # The component is written, whatever else is wrong here.
        output.warn(f"{failure.cause}\n{failure.remedy}")
    output.done(t("added", name=name, test=toolchain.typed("test")))


def register(group: typer.Typer) -> None:
    for command in (tool, resource, prompt, app):
        group.command()(command)
