import json

from mcp.server import MCPServer

from .. import machine


def system_info() -> str:
    """The operating system, processor and runtime. No environment values."""
    return json.dumps(machine.system(), indent=2)


def register(server: MCPServer) -> None:
    server.resource(
        "env://system",
        title="System information",
        mime_type="application/json",
    )(system_info)
