import json
from typing import Any

from mcp import Client


async def answer(client: Client, tool: str, arguments: dict[str, Any]) -> Any:
    result: Any = await client.call_tool(tool, arguments)
    return json.loads(result.content[0].text)


async def test_describes_what_it_finds(client: Client) -> None:
    for found in (await answer(client, "search_operations", {"query": ""}))["operations"]:
        described = await answer(client, "describe_operation", {"name": found["name"]})
        assert described["request"] == found["request"]


async def test_sends_nothing_for_an_unknown_name(client: Client, sent: list[object]) -> None:
    result = await client.call_tool("call_read_operation", {"name": "no such operation"})
    assert result.is_error
    assert sent == []
