from mcp import Client


async def test_answers_a_query(client: Client) -> None:
    result = await client.call_tool("query", {"sql": "SELECT count(*) FROM users"})
    assert result.structured_content["rows"] == [[100]]


async def test_passes_on_what_sqlite_says(client: Client) -> None:
    result = await client.call_tool("query", {"sql": "SELECT nmae FROM users"})
    assert result.is_error
    assert "no such column: nmae" in str(result.content)
