from mcp import Client


async def test_puts_the_best_note_first(client: Client) -> None:
    result = await client.call_tool("buscar_notas", {"palabra": "PRESUPUESTO"})
    assert result.structured_content["results"][0]["name"] == "reuniones/arranque.md"
