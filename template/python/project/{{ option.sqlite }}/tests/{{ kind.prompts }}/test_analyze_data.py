from mcp import Client
from mcp.types import TextContent


async def test_carries_the_question_and_the_schema(client: Client) -> None:
    result = await client.get_prompt("analyze_data", {"question": "Who buys most?"})
    assert isinstance(result.messages[0].content, TextContent)
    assert result.messages[0].content.text.startswith("Who buys most?")
    assert "```\nCREATE TABLE users" in result.messages[0].content.text
