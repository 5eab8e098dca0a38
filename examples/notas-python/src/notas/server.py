"""The server, with every component found in tools/, resources/ and prompts/."""

import importlib
import pkgutil
from importlib.metadata import metadata
from pathlib import Path
from typing import Any

from mcp.server import MCPServer

from .runtime.safety import survive_bad_calls


def create_server(**options: Any) -> MCPServer:
    project = metadata("notas")
    server = MCPServer(
        name=project["Name"],
        title="notas",
        version=project["Version"],
        instructions=project["Summary"],
        middleware=[survive_bad_calls],
        log_level=None,
        **options,
    )
    for kind in ("tools", "resources", "prompts"):
        for module in pkgutil.iter_modules([str(Path(__file__).parent / kind)]):
            if not module.name.startswith("_"):  # A leading underscore marks a helper.
                importlib.import_module(f".{kind}.{module.name}", __package__).register(server)
    return server
