"""Import the SDK, wait for a byte on stdin, then run a package as `python -m` would.

    spare.py TRANSPORT PACKAGE_FOLDER

The project's own Python runs this. Nothing of the project's is read before the byte comes.
"""

import gc
import importlib
import importlib.util
import os
import runpy
import signal
import sys
import threading
import time
from contextlib import suppress
from pathlib import Path

AHEAD = {"stdio": ["mcp.server.stdio"], "http": ["uvicorn", "uvloop", "httptools"]}


def import_ahead(names: list[str]) -> None:
    gc.disable()
    for name in names:
        with suppress(Exception):  # The server will say so, if it needs this.
            importlib.import_module(name)
    gc.freeze()
    gc.enable()


def drop_doubtful_bytecode(package: Path) -> None:
    """Python tells versions apart by size and by whole seconds, so it can miss a quick edit."""
    for source in package.rglob("*.py"):
        cached = Path(importlib.util.cache_from_source(str(source)))
        with suppress(OSError):
            if cached.stat().st_mtime < source.stat().st_mtime + 1:
                cached.unlink()


def stop_when_stdin_closes() -> None:
    """No call is running by then, and a second Ctrl-C tells uvicorn not to wait for one."""
    os.read(0, 1)
    for _ in range(2):
        signal.raise_signal(signal.SIGINT)  # On Windows, os.kill() would skip the clean-up.
        time.sleep(0.02)


def main() -> None:
    transport, package = sys.argv.pop(1), Path(sys.argv.pop(1))
    import_ahead(["mcp.server.mcpserver", "dotenv", *AHEAD[transport]])
    if not os.read(0, 1):
        return
    drop_doubtful_bytecode(package)
    importlib.invalidate_caches()
    if transport == "http":
        threading.Thread(target=stop_when_stdin_closes, daemon=True).start()
    runpy.run_module(package.name, run_name="__main__", alter_sys=True)


if __name__ == "__main__":
    main()
