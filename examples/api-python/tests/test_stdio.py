import sys

from mcp import Client, StdioServerParameters


async def test_serves_over_real_stdio() -> None:
    process = StdioServerParameters(
        command=sys.executable,
        args=["-m", "api"],
        env={"MCP_TRANSPORT": "stdio"},
    )
    async with Client(process) as client:
        assert client.server_info is not None
        assert client.server_info.name == "api"
