"""The `mcp-new` command."""

import gc
import os
import sys

from . import __version__


def main() -> None:
    # Nearly all that a run allocates is imported code, so collecting often only costs time.
    gc.set_threshold(500_000)

    if "--dry-run" not in sys.argv:
        _keep_history()
    if sys.argv[1:] == ["--version"]:  # Answered without the cost of importing Typer.
        print(f"mcp-new {__version__}")
        return

    from .cli import app

    try:
        app.run(sys.argv[1:])
    finally:
        gc.freeze()  # Spares the interpreter a last collection on its way out.


def _keep_history() -> None:
    """Keep the template's history where plain `copier update` looks for it."""
    from .source import store

    # `--version` is how someone who has only cloned a project gets the history.
    asked = sys.argv[1:] == ["--version"] and os.path.exists(".copier-answers.yml")
    if not asked and not store.may_be_behind():
        return

    from contextlib import suppress

    from . import project
    from .errors import Failure
    from .source.template import installed

    for path in store.slots():
        installed().keep(path)
    if asked:
        with suppress(Failure):
            installed().keep(project.find().answers.get("_src_path"))


if __name__ == "__main__":
    main()
