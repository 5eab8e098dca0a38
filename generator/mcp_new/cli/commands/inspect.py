"""`mcp-new inspect`."""

from typing import Annotated

import typer

from ...errors import UsageError
from .. import output, server_choice


def inspect(
    args: Annotated[
        list[str] | None,
        typer.Argument(metavar="[-- INSPECTOR_ARGS]", help="Passed on to the Inspector."),
    ] = None,
    cli: Annotated[bool, typer.Option("--cli", help="Make one request and print it.")] = False,
    tui: Annotated[bool, typer.Option("--tui", help="Use the terminal, not a browser.")] = False,
) -> None:
    """Open the server in the MCP Inspector.

    Each save reloads the server. An HTTP one gets a free port. The Inspector needs Node.

    \b
    Examples:
      mcp-new inspect
      mcp-new inspect --cli -- --method resources/list
    """
    from ... import inspector, toolchains
    from ...i18n import Messages, user_locale
    from ...project import find

    if cli and tui:
        raise Messages("project", user_locale()).failure("two_modes", UsageError)
    project = find()
    toolchain = toolchains.of(project)
    if cli:
        toolchain.prepare()
    elif not toolchain.is_installed():  # A fault in the source is shown in the Inspector.
        toolchain.install()
    server_choice.warn_of_no_token(project)
    output.note(project.messages("project")("inspector"))
    if inspector.run(project, "cli" if cli else "tui" if tui else "web", args or []):
        raise typer.Exit(1)


def register(app: typer.Typer) -> None:
    app.command()(inspect)
