from mcp import Client
from mcp.types import TextContent


async def test_carries_the_note_in_a_fence(client: Client) -> None:
    result = await client.get_prompt("resumir_nota", {"nombre": "reuniones/arranque.md"})
    assert isinstance(result.messages[0].content, TextContent)
    assert "```\n# Reunión de arranque" in result.messages[0].content.text
