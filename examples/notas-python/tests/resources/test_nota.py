from mcp import Client
from mcp.types import TextResourceContents

URI = "notas://reuniones%2Farranque.md"


async def test_lists_and_reads_a_note(client: Client) -> None:
    assert URI in [resource.uri for resource in (await client.list_resources()).resources]
    [content] = (await client.read_resource(URI)).contents
    assert isinstance(content, TextResourceContents)
    assert "Reunión de arranque" in content.text
