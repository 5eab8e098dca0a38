import os

import pytest
from mcp import Client
from mcp.types import TextContent

pytestmark = pytest.mark.skipif(not os.environ.get("DATABASE_URL"), reason="needs DATABASE_URL")


async def test_carries_the_question_and_the_schema(client: Client) -> None:
    result = await client.get_prompt("analyze_data", {"question": "Who buys most?"})
    assert isinstance(result.messages[0].content, TextContent)
    assert result.messages[0].content.text.startswith("Who buys most?")
    assert result.messages[0].content.text.endswith("```")
