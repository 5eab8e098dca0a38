from typing import Annotated

from mcp.server import MCPServer
from mcp.types import ToolAnnotations
from pydantic import BaseModel, Field


class Counts(BaseModel):
    words: int = Field(description="Runs of characters between spaces.")
    characters: int = Field(description="All characters, spaces included.")


async def count_words(
    text: Annotated[str, Field(description="The text to measure.")],
) -> Counts:
    """Count the words and characters in a text."""
    return Counts(words=len(text.split()), characters=len(text))


def register(server: MCPServer) -> None:
    server.add_tool(
        count_words,
        title="Count words",
        annotations=ToolAnnotations(read_only_hint=True, open_world_hint=False),
    )
