from typing import Annotated

from mcp.server import MCPServer
from mcp.server.mcpserver.exceptions import ToolError
from mcp.types import ToolAnnotations
from pydantic import Field

from ..files import FileError
from ..search import Results, search


def buscar_notas(
    palabra: Annotated[str, Field(description="Una o varias palabras clave.", max_length=500)],
    limite: Annotated[int, Field(description="Cuántas notas devolver.", ge=1, le=50)] = 10,
) -> Results:
    """Busca notas con todas las palabras, por relevancia. Ignora mayúsculas y tildes."""
    try:
        return search(palabra, limite)
    except FileError as error:
        raise ToolError(str(error)) from error


def register(server: MCPServer) -> None:
    server.add_tool(
        buscar_notas,
        title="Buscar notas",
        annotations=ToolAnnotations(read_only_hint=True, open_world_hint=False),
    )
