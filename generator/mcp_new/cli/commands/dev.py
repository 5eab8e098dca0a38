"""`mcp-new dev`."""

import gc
import os
from contextlib import suppress
from pathlib import Path
from typing import Annotated

import typer
from typer import Option

from .. import output


def dev(
    stdio: Annotated[
        bool, Option("--stdio", help="Serve over stdio, even if the project has HTTP.")
    ] = False,
    folder: Annotated[
        Path | None,
        Option("--project", metavar="FOLDER", help="The project. Default: the current folder's."),
    ] = None,
    node: Annotated[
        Path | None, Option(metavar="FILE", help="The Node to use. Default: the one on PATH.")
    ] = None,
) -> None:
    """Serve the project, and reload it after each save.

    A client stays connected, and its next call gets the new code.

    \b
    Examples:
      mcp-new dev
      mcp-new install cursor --dev
    """
    from ...dev.serve import serve
    from ...project import find

    gc.set_threshold(2000)  # Unlike other commands, this one runs for hours.
    if node:  # npm is beside it, and looks for it on PATH.
        os.environ["PATH"] = os.pathsep.join([str(node.absolute().parent), *os.get_exec_path()])
    with suppress(KeyboardInterrupt):
        serve(find(folder), _report, stdio=stdio)


def _report(kind: str, text: str) -> None:
    with suppress(OSError):  # A host may have closed its log.
        {"log": output.note, "done": output.done, "warn": output.warn}[kind](text)


def register(app: typer.Typer) -> None:
    app.command()(dev)
