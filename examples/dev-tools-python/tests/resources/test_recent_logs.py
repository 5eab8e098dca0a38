from mcp import Client
from mcp.types import TextResourceContents


async def test_gives_the_log(client: Client) -> None:
    [content] = (await client.read_resource("logs://app/recent")).contents
    assert isinstance(content, TextResourceContents)
    assert "POST /checkout 502" in content.text
