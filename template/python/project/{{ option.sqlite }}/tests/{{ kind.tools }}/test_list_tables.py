from mcp import Client


async def test_lists_the_tables(client: Client) -> None:
    result = await client.call_tool("list_tables")
    assert [table["name"] for table in result.structured_content["tables"]] == ["orders", "users"]
