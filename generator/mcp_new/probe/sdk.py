"""Import the MCP SDK, which takes as long as a server takes to start."""

import importlib
import threading


def load() -> None:
    importlib.import_module(".client", __package__)


def preload() -> None:
    """Import it in the background, while the caller waits for something else."""
    threading.Thread(target=load).start()
