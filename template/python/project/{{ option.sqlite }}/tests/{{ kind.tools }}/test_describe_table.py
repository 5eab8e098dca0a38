from mcp import Client


async def test_gives_the_keys(client: Client) -> None:
    result = await client.call_tool("describe_table", {"table": "orders"})
    assert result.structured_content["primary_key"] == ["id"]
    assert result.structured_content["foreign_keys"][0]["table"] == "users"
