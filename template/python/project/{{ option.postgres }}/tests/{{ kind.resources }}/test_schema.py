import os

import pytest
from mcp import Client
from mcp.types import TextResourceContents

pytestmark = pytest.mark.skipif(not os.environ.get("DATABASE_URL"), reason="needs DATABASE_URL")


async def test_gives_the_schema(client: Client) -> None:
    [content] = (await client.read_resource("db://schema")).contents
    assert isinstance(content, TextResourceContents)
    assert "CREATE " in content.text or not content.text  # The database may be empty.
