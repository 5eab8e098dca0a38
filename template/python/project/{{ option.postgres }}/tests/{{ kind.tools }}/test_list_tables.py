import os

import pytest
from mcp import Client

pytestmark = pytest.mark.skipif(not os.environ.get("DATABASE_URL"), reason="needs DATABASE_URL")


async def test_leaves_out_the_system_tables(client: Client) -> None:
    result = await client.call_tool("list_tables")
    assert "pg_class" not in [table["name"] for table in result.structured_content["tables"]]
