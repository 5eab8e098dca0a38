import os

import pytest
from mcp import Client

pytestmark = pytest.mark.skipif(not os.environ.get("DATABASE_URL"), reason="needs DATABASE_URL")


async def test_gives_the_keys(client: Client) -> None:
    result = await client.call_tool("describe_table", {"table": "pg_catalog.pg_class"})
    assert result.structured_content["primary_key"] == ["oid"]
