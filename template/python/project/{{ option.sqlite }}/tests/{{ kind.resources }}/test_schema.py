from mcp import Client
from mcp.types import TextResourceContents


async def test_gives_the_schema(client: Client) -> None:
    [content] = (await client.read_resource("db://schema")).contents
    assert isinstance(content, TextResourceContents)
    assert "CREATE TABLE orders" in content.text
