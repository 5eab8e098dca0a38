from typing import Annotated

from mcp.server import MCPServer
from pydantic import Field


def explain(topic: Annotated[str, Field(description="What to explain.")]) -> str:
    """Ask for a short explanation with an example."""
    return f"Explain {topic} in plain words, with one example."


def register(server: MCPServer) -> None:
    server.prompt(title="Explain a topic")(explain)
