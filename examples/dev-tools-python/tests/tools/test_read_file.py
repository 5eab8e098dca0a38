from mcp import Client


async def test_reads_a_file(client: Client) -> None:
    result = await client.call_tool("read_file", {"path": "hello.txt"})
    assert "FILES_ROOT" in result.structured_content["text"]


async def test_stays_in_the_folder(client: Client) -> None:
    result = await client.call_tool("read_file", {"path": "../README.md"})
    assert result.is_error
