"""Import the MCP SDK, which takes as long as a server takes to start, at the least cost."""

import gc
import importlib
import sys
import threading

_CLIENT = f"{__package__}.client"
_lock = threading.Lock()


def load() -> None:
    """Import it without collecting garbage, and build its models on first use."""
    with _lock:
        if _CLIENT in sys.modules:
            return
        gc.disable()
        from pydantic import BaseModel

        BaseModel.model_config["defer_build"] = True
        try:
            importlib.import_module(_CLIENT)
        finally:
            del BaseModel.model_config["defer_build"]
            gc.freeze()
            gc.enable()


def preload() -> None:
    """Import it in the background, while the caller waits for something else."""
    threading.Thread(target=load).start()
