"""Write reference.md from the commands' own help: python docs/reference.py"""

from collections.abc import Iterator
from pathlib import Path
from typing import Any

import typer

from mcp_new.cli.app import build

INTRODUCTION = """\
# Command reference

This page is each command's `--help`. `python docs/reference.py` writes it, and a test fails if it
differs.

Commands that act on a project find it from any folder inside it. Results go to stdout and all else
to stderr, without colour in a pipe or with `NO_COLOR`. With no terminal, nothing asks a question.
The exit status is 0 when done, 1 on a failure and 2 on wrong usage. For Tab completion in bash,
zsh, fish or PowerShell, run `mcp-new --install-completion`.
"""


def helps(
    command: Any = None, name: str = "mcp-new", parent: Any = None
) -> Iterator[tuple[str, str]]:
    """Each command's full name and its help, as shown in 80 columns."""
    command = command or typer.main.get_command(build())
    settings = command.context_settings | {"terminal_width": 78}
    context = command.context_class(command, info_name=name, parent=parent, **settings)
    yield context.command_path, command.get_help(context)
    for child_name, child in getattr(command, "commands", {}).items():
        yield from helps(child, child_name, context)


def page() -> str:
    return INTRODUCTION + "".join(
        f"\n## {name}\n\n```text\n{text}\n```\n" for name, text in helps()
    )


if __name__ == "__main__":
    Path(__file__).with_suffix(".md").write_text(page(), encoding="utf-8", newline="\n")
