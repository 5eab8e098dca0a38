from mcp import Client
from mcp.types import TextResourceContents


async def test_says_what_the_server_is_for(client: Client) -> None:
    [content] = (await client.read_resource("info://about")).contents
    assert isinstance(content, TextResourceContents)
    assert content.text == "This server counts words and explains topics."
