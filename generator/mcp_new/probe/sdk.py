"""Import a client. The SDK's takes as long as a server takes to start, and `direct` a third."""

import importlib
import threading


def load(*, direct: bool = False) -> None:
    importlib.import_module(".direct" if direct else ".client", __package__)


def preload(*, direct: bool = False) -> None:
    """Import it in the background, while the caller waits for something else."""
    threading.Thread(target=load, kwargs={"direct": direct}).start()
