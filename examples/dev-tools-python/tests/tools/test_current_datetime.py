from datetime import datetime

from mcp import Client


async def test_carries_its_zone(client: Client) -> None:
    result = await client.call_tool("current_datetime")
    assert datetime.fromisoformat(result.structured_content["datetime"]).tzinfo is not None
