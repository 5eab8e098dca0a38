"""Find the commands, run one, and turn errors into a message and an exit status."""

import importlib
import io
import os
import pkgutil
import signal
import sys
from typing import Annotated

import typer

from .. import __version__
from ..errors import Failure
from . import commands, output


def _show_version(wanted: bool) -> None:
    if wanted:
        output.result(f"mcp-new {__version__}")
        raise typer.Exit


def _options(
    version: Annotated[
        bool,
        typer.Option("--version", callback=_show_version, is_eager=True, help="Show the version."),
    ] = False,
) -> None:
    """Create MCP servers that work at once and stay updatable.

    \b
    Example:
      mcp-new create notes
    """


def build(only: str = "") -> typer.Typer:
    """The app with every command or, to start faster, with just the one named `only`."""
    app = typer.Typer(
        no_args_is_help=True,
        rich_markup_mode=None,
        pretty_exceptions_enable=False,
        context_settings={"help_option_names": ["-h", "--help"]},
    )
    app.callback()(_options)
    names = [module.name for module in pkgutil.iter_modules(commands.__path__)]
    for name in [only] if only in names else names:
        importlib.import_module(f".{name}", commands.__name__).register(app)
    return app


def _without_secrets(*texts: str) -> list[str]:
    """An error may quote any program, such as an installer, and that sees the user's settings."""
    from pathlib import Path

    from ..redaction import Mask, nearby_settings

    return list(Mask(os.environ, *nearby_settings(Path.cwd())).data(list(texts)))


def run(args: list[str]) -> None:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):  # On Windows, a pipe would get a code page.
            stream.reconfigure(encoding=None if stream.isatty() else "utf-8", errors="replace")
    for ending in signal.Signals:  # Clean up as for Ctrl-C, unless nohup said to carry on.
        if ending.name in ("SIGTERM", "SIGHUP") and signal.getsignal(ending) == signal.SIG_DFL:
            signal.signal(ending, signal.default_int_handler)
    try:
        build(args[0] if args else "")(args, prog_name="mcp-new")
    except Failure as failure:
        output.error(*_without_secrets(failure.cause, failure.remedy))
        sys.exit(failure.exit_status)
    except OSError as error:
        from ..i18n import Messages, user_locale

        output.error(str(error), Messages("project", user_locale())("check_disk"))
        sys.exit(1)
