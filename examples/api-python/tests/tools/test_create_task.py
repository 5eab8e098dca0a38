from typing import Any

import pytest
from mcp import Client
from mcp.types import ElicitResult

from api.server import create_server

REQUEST = {"method": "POST", "path": "/tasks", "media": "application/json", "body": {"title": "A"}}


@pytest.mark.parametrize("agrees", [True, False])
async def test_writes_only_if_confirmed(era: str, sent: list[dict[str, Any]], agrees: bool) -> None:
    async def reply(context: object, params: object) -> ElicitResult:
        return ElicitResult(action="accept", content={"confirm": agrees})

    async with Client(create_server(), mode=era, elicitation_callback=reply) as client:
        result = await client.call_tool("create_task", {"title": "A"})
    assert result.is_error is not agrees
    assert sent == ([REQUEST] if agrees else [])
