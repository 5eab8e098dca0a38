"""The `mcp-new` command."""

import gc
import sys

from . import __version__


def main() -> None:
    # Nearly all that a run allocates is imported code, so collecting often only costs time.
    gc.set_threshold(500_000)

    from .source import store

    store.refresh()
    if sys.argv[1:] == ["--version"]:  # Answered without the cost of importing Typer.
        print(f"mcp-new {__version__}")
        return

    from .cli import app

    try:
        app.run(sys.argv[1:])
    finally:
        gc.freeze()  # Spares the interpreter a last collection on its way out.


if __name__ == "__main__":
    main()
