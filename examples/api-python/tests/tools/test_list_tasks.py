from typing import Any

import pytest
from mcp import Client


async def test_sends_the_filter_and_the_token(
    client: Client, sent: list[dict[str, Any]], monkeypatch: pytest.MonkeyPatch
) -> None:
    monkeypatch.setenv("API_TOKEN", "a-test-token")
    result = await client.call_tool("list_tasks", {"done": False})
    assert not result.is_error, result.content
    assert sent == [
        {
            "method": "GET",
            "path": "/tasks",
            "query": [("done", "false")],
            "headers": {"authorization": "Bearer a-test-token"},
        },
    ]
