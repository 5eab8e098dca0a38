"""Results go to stdout and everything else to stderr, in colour only on a terminal."""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import typer


def has_terminal() -> bool:
    """Whether someone is there to answer a question."""
    return bool(sys.stdin) and sys.stdin.isatty() and sys.stdout.isatty()


def is_live() -> bool:
    """Whether a line on stderr can be written over."""
    return sys.stderr.isatty() and os.environ.get("TERM") != "dumb"


def style(text: str, colour: str | None = None, *, bold: bool = False) -> str:
    """Styled text. `result` and `note` drop the style when they write to a pipe."""
    if os.environ.get("NO_COLOR") or os.environ.get("TERM") == "dumb":
        return text
    return typer.style(text, fg=colour, bold=bold or None)


def nearby(path: Path) -> str:
    """A path that opens from the current folder, and that no command takes for an option."""
    short = os.path.relpath(path) if path.is_relative_to(Path.cwd()) else str(path)
    return str(path) if short.startswith("-") else short


def result(text: str = "") -> None:
    typer.echo(text)


def note(text: str = "") -> None:
    typer.echo(text, err=True)


def done(text: str) -> None:
    note(f"{style('✓', 'green')} {text}")


def warn(text: str) -> None:
    note(f"{style('!', 'yellow', bold=True)} {text}")


def error(cause: str, remedy: str = "") -> None:
    note(f"{style('Error:', 'red', bold=True)} {cause}")
    if remedy:
        note(remedy)


@contextmanager
def step(doing: str, finished: str = "") -> Iterator[None]:
    """Show that work is under way. On a terminal, the line gives way to `finished`."""
    live = is_live()
    line = f"… {doing}"
    typer.echo(line, err=True, nl=not live)
    try:
        yield
    finally:
        if live:
            typer.echo(f"\r{' ' * len(line)}\r", err=True, nl=False)
    if finished:
        done(finished)
