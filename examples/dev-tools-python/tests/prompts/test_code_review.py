from mcp import Client
from mcp.types import TextContent


async def test_carries_the_code_in_a_fence(client: Client) -> None:
    result = await client.get_prompt("code_review", {"code": "x = 1"})
    assert isinstance(result.messages[0].content, TextContent)
    assert result.messages[0].content.text.endswith("```\nx = 1\n```")
