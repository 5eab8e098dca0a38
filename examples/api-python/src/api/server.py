"""The server, with every component found in tools/, resources/ and prompts/."""

from contextlib import nullcontext
from importlib.metadata import metadata
from typing import Any

from mcp.server import MCPServer

from .lifespan import State
from .runtime.components import ComponentServer
from .runtime.safety import survive_bad_calls
from .runtime.state import open_state


def create_server(state: State | None = None, **options: Any) -> MCPServer:
    """Tools get `state`, or else what lifespan.py opens."""
    project = metadata("api")
    server = ComponentServer(
        name=project["Name"],
        title="api",
        version=project["Version"],
        instructions=project["Summary"],
        middleware=[survive_bad_calls],
        log_level=None,
        lifespan=lambda _: open_state() if state is None else nullcontext(state),
        **options,
    )
    server.add_folders("tools", "resources", "prompts")
    return server
