"""A faster start. Most of a server's start-up is the import of the SDK."""

import gc
import importlib


def import_sdk() -> None:
    """Import the SDK without collecting garbage, and build its models on first use."""
    gc.disable()
    from pydantic import BaseModel

    BaseModel.model_config["defer_build"] = True
    try:
        importlib.import_module("mcp.server")
    finally:
        del BaseModel.model_config["defer_build"]
        gc.freeze()
        gc.enable()
