import os

import pytest
from mcp import Client

pytestmark = pytest.mark.skipif(not os.environ.get("DATABASE_URL"), reason="needs DATABASE_URL")


async def test_answers_a_query(client: Client) -> None:
    result = await client.call_tool("query", {"sql": "SELECT 6 * 7"})
    assert result.structured_content["rows"] == [[42]]


async def test_passes_on_what_postgresql_says(client: Client) -> None:
    result = await client.call_tool("query", {"sql": "SELECT nmae"})
    assert result.is_error
    assert "nmae" in str(result.content)
