import json

from mcp import Client
from mcp.types import TextResourceContents


async def test_holds_only_these_facts(client: Client) -> None:
    [content] = (await client.read_resource("env://system")).contents
    assert isinstance(content, TextResourceContents)
    assert list(json.loads(content.text)) == ["os", "release", "architecture", "cpus", "runtime"]
