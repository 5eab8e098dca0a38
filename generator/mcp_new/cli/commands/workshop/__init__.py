"""`mcp-new workshop`."""

import typer

from .learn import answers, check, goto, hint, solution, status, wire
from .prepare import doctor, handout, pack
from .start import start


def register(app: typer.Typer) -> None:
    group = typer.Typer(
        no_args_is_help=True,
        rich_markup_mode=None,
        help="Learn or teach server authoring, lesson by lesson.\n\n"
        "\b\nExample:\n  mcp-new workshop start notes",
    )
    for command in (
        start,
        status,
        check,
        hint,
        answers,
        wire,
        solution,
        goto,
        doctor,
        handout,
        pack,
    ):
        group.command()(command)
    app.add_typer(group, name="workshop")
