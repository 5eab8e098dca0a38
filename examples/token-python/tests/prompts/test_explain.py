from mcp import Client
from mcp.types import TextContent


async def test_names_the_topic(client: Client) -> None:
    [message] = (await client.get_prompt("explain", {"topic": "DNS"})).messages
    assert isinstance(message.content, TextContent)
    assert "DNS" in message.content.text
