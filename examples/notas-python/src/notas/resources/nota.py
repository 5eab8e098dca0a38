import asyncio
from operator import itemgetter
from typing import Any

from mcp import MCPError
from mcp.server import MCPServer
from mcp.server.context import CallNext, HandlerResult, ServerRequestContext
from mcp.server.mcpserver import ResourceSecurity
from mcp.server.mcpserver.exceptions import ResourceNotFoundError
from mcp.types import INVALID_PARAMS, Completion, CompletionArgument

from .. import notes, parts
from ..files import FileError


def nota(nombre: str) -> str:
    """Una de las notas Markdown del usuario."""
    try:
        return parts.opening(nombre)
    except FileError as error:
        raise ResourceNotFoundError(str(error)) from error


async def note_names(containing: str = "") -> list[str]:
    try:
        return await asyncio.to_thread(notes.names, containing)
    except FileError as error:
        raise MCPError(INVALID_PARAMS, str(error)) from error


async def list_notes(ctx: ServerRequestContext[Any], call_next: CallNext) -> HandlerResult:
    """Una plantilla no lista nada por sí sola, así que esto añade las notas, por páginas."""
    result = await call_next(ctx)
    if ctx.method == "resources/list" and isinstance(result, dict):
        listed = result["resources"] + [
            {"uri": notes.uri(name), "name": name, "mimeType": "text/markdown"}
            for name in await note_names()
        ]
        cursor = (ctx.params or {}).get("cursor") or ""  # La última URI de la página anterior.
        rest = sorted((item for item in listed if item["uri"] > cursor), key=itemgetter("uri"))
        result["resources"] = page = parts.page(rest, len(listed))
        if len(page) < len(rest):
            result["nextCursor"] = page[-1]["uri"]
    return result


async def complete(ref: object, argument: CompletionArgument, context: object) -> Completion:
    """Un servidor tiene un solo manejador de autocompletado. Este sirve también al prompt."""
    values = await note_names(argument.value) if argument.name == "nombre" else []
    return Completion(values=values[:100], total=len(values), has_more=len(values) > 100)


def register(server: MCPServer) -> None:
    server.resource(
        "notas://{nombre}",
        title="Nota",
        mime_type="text/markdown",
        security=ResourceSecurity(exempt_params={"nombre"}),  # Lo confina notes.find.
    )(nota)
    server.middleware.append(list_notes)
    server.completion()(complete)  # type: ignore[no-untyped-call]
