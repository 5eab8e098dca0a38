"""`mcp-new add`. Each module here gives it subcommands, with a `register(group)` function."""

import importlib
import pkgutil
from typing import Any

import typer
from typer.core import TyperGroup


class _Group(TyperGroup):
    """Options may also come before the kind, as in `add --confirm tool erase`."""

    def parse_args(self, ctx: Any, args: list[str]) -> list[str]:
        for at, (before, word) in enumerate(zip(["", *args], args, strict=False)):
            if word in self.commands and before not in ("--description", "--uri", "--scope"):
                return super().parse_args(ctx, [word, *args[:at], *args[at + 1 :]])
        return super().parse_args(ctx, args)


def register(app: typer.Typer) -> None:
    group = typer.Typer(
        cls=_Group,
        no_args_is_help=True,
        rich_markup_mode=None,
        help="Add a tool, resource, prompt or other part to a project.\n\n"
        "\b\nExample:\n  mcp-new add tool convert amount:float currency:str=EUR",
    )
    for module in pkgutil.iter_modules(__path__):
        importlib.import_module(f".{module.name}", __name__).register(group)
    app.add_typer(group, name="add")
