"""How a server's listings and results look in a terminal. Its words are never trusted."""

import json
import shutil
import textwrap
from collections.abc import Iterator
from contextlib import suppress

from ..i18n import Messages
from ..probe import signatures
from ..probe.data import Catalog, Json
from ..probe.text import one_line, printable, printable_json
from .output import style

_MAX_RESOURCES = 20


def width() -> int:
    return max(40, min(shutil.get_terminal_size().columns, 100))


def wrapped(text: str, indent: str, hanging: str | None = None) -> list[str]:
    """Lines that fit the terminal. A path or a URL is never cut."""
    return textwrap.wrap(
        text,
        width(),
        initial_indent=indent,
        subsequent_indent=hanging or indent,
        break_long_words=False,
        break_on_hyphens=False,
    )


def catalog_lines(catalog: Catalog, t: Messages) -> Iterator[str]:
    resources = catalog.templates + catalog.resources[:_MAX_RESOURCES]
    sections = {
        "tools": [(_signature(each, signatures.of_tool(each)), each) for each in catalog.tools],
        "resources": [(_uri(each), each) for each in resources],
        "prompts": [(_signature(p, signatures.of_prompt(p)), p) for p in catalog.prompts],
    }
    for kind, entries in sections.items():
        if entries:
            yield f"\n{style(t(kind), bold=True)}"
        for heading, entry in entries:
            yield heading
            summary = str(entry.get("description") or "").strip().partition("\n\n")[0]
            yield from wrapped(one_line(summary, 300), " " * 6)
        if kind == "resources" and len(catalog.resources) > _MAX_RESOURCES:
            yield "  " + t("more", count=len(catalog.resources) - _MAX_RESOURCES)
    if not any(sections.values()):
        yield t("nothing")


def result_text(result: Json, t: Messages) -> str:
    """The result of a tool, a resource or a prompt."""
    parts = [_block(each, t) for each in signatures.sequence(result.get("content"))]
    parts += [_block(each, t) for each in signatures.sequence(result.get("contents"))]
    for message in map(signatures.mapping, signatures.sequence(result.get("messages"))):
        role = style(f"[{one_line(message.get('role'))}]", bold=True)
        parts.append(f"{role}\n{_block(message.get('content'), t)}")
    structured = result.get("structuredContent")
    if structured is not None and (not parts or _is_copy(result["content"], structured)):
        return printable_json(structured)
    return "\n".join(parts)


def unwrapped(content: object) -> Json:
    """A block of content, or the resource that it embeds."""
    block = signatures.mapping(content)
    return signatures.mapping(block.get("resource")) or block


def base64_of(block: Json) -> str | None:
    data = block.get("data", block.get("blob"))
    return data if isinstance(data, str) else None


def _signature(entry: Json, shape: signatures.Shape) -> str:
    name, parameters = one_line(entry["name"]), signatures.parameter_list(shape)
    inside = ", ".join(parameters)
    if parameters and len(name) + len(inside) + 4 > width():
        inside = "".join(f"\n    {each}," for each in parameters) + "\n  "
    return f"  {style(name, 'cyan')}({inside})"


def _uri(entry: Json) -> str:
    return "  " + style(one_line(entry.get("uriTemplate") or entry.get("uri"), 2000), "cyan")


def _block(content: object, t: Messages) -> str:
    block = unwrapped(content)
    if isinstance(text := block.get("text"), str):
        return printable(text).removesuffix("\n")
    if (data := base64_of(block)) is not None:
        kind = one_line(block.get("mimeType", "application/octet-stream"))
        return t("binary", type=kind, size=len(data.rstrip("=")) * 3 // 4)
    return one_line(block["uri"], 2000) if "uri" in block else printable_json(block)


def _is_copy(content: list[Json], structured: object) -> bool:
    """Whether the text only repeats the structured result, which reads better indented."""
    with suppress(ValueError, TypeError, RecursionError):
        (block,) = content
        return bool(json.loads(block.get("text", "")) == structured)
    return False
