from mcp import Client


async def test_reads_a_note(client: Client) -> None:
    result = await client.call_tool("leer_nota", {"nombre": "reuniones/arranque.md"})
    assert "Reunión de arranque" in result.structured_content["text"]


async def test_stays_in_the_folder(client: Client) -> None:
    result = await client.call_tool("leer_nota", {"nombre": "../README.md"})
    assert result.is_error
