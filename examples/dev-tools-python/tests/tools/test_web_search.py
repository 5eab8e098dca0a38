import asyncio

import pytest
from mcp import Client


async def answer(reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
    await reader.readuntil(b"\r\n\r\n")
    writer.write(b'HTTP/1.0 200 OK\r\n\r\n{"Answer": "42"}')
    writer.close()


async def test_asks_a_stand_in_for_the_api(client: Client, monkeypatch: pytest.MonkeyPatch) -> None:
    async with await asyncio.start_server(answer, "127.0.0.1", 0) as api:
        monkeypatch.setenv("SEARCH_URL", f"http://127.0.0.1:{api.sockets[0].getsockname()[1]}")
        monkeypatch.setenv("no_proxy", "127.0.0.1")
        result = await client.call_tool("web_search", {"query": "6 * 7"})
    assert result.structured_content["results"] == [{"text": "42", "url": ""}]
