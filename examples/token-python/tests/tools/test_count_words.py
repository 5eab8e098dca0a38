from mcp import Client


async def test_counts_words_and_characters(client: Client) -> None:
    result = await client.call_tool("count_words", {"text": "one two  three"})
    assert result.structured_content == {"words": 3, "characters": 14}
