"""TOML. tomllib reads it, and TOML Kit edits it in place."""

import re
import tomllib
from typing import Any

import tomlkit
from tomlkit.items import InlineTable, Table

from . import Keys, Malformed


def loads(text: str) -> Any:
    try:
        return tomllib.loads(text)
    except tomllib.TOMLDecodeError as error:
        problem, _, place = str(error).rpartition(" (at ")
        line, column = re.findall(r"\d+", place) or (text.count("\n") + 1, 1)
        raise Malformed(problem, int(line), int(column)) from None


def dumps(data: dict[str, Any]) -> str:
    return tomlkit.dumps(data)


def _parent(document: Any, keys: Keys) -> Any:
    for key in keys[:-1]:
        document = document[key]
    return document


def keys_of(text: str, keys: Keys) -> list[str]:
    return list(_parent(loads(text), [*keys, ""]))  # A repeated key does not parse.


def _inline(value: Any) -> Any:
    if not isinstance(value, dict):
        return value
    table = tomlkit.inline_table()
    table.update({key: _inline(item) for key, item in value.items()})
    return table


def put(text: str, keys: Keys, value: Any) -> str:
    document = tomlkit.parse(text)
    parent = _parent(document, keys)
    is_new_table = isinstance(value, dict) and keys[-1] not in parent
    if is_new_table and len(keys) <= 2 and not isinstance(parent, InlineTable):
        # At the end of the file, a table comes between no other table and its comment.
        gap = "" if not text else "\n" if text.endswith("\n") else "\n\n"
        return text + gap + dumps({keys[0]: {keys[1]: value}} if keys[1:] else {keys[0]: value})
    parent[keys[-1]] = _inline(value)
    return tomlkit.dumps(document)


def drop(text: str, keys: Keys) -> str:
    document = tomlkit.parse(text)
    parent = _parent(document, keys)
    if isinstance(parent[keys[-1]], Table) and (kept := _without_tables(text, keys)) != text:
        return kept
    del parent[keys[-1]]
    return tomlkit.dumps(document)


def _without_tables(text: str, keys: Keys) -> str:
    """Cut a table and its subtables. TOML Kit would take the next table's comment with them."""
    kept: list[str] = []
    pending: list[str] = []  # Comments and blank lines, until it is known what they precede.
    inside = False
    for line in re.findall(r"[^\n]*\n|[^\n]+", text):
        if not line.strip() or line.lstrip().startswith("#"):
            pending.append(line)
            continue
        if (header := _header(line)) is not None:
            was_inside, inside = inside, header[: len(keys)] == list(keys)
            if inside and not was_inside:
                kept += pending[:-1] if pending and not pending[-1].strip() else pending
        if not inside:
            kept += [*pending, line]
        pending = []
    return "".join(kept + pending)


def _header(line: str) -> list[str] | None:
    """The keys of a `[table]` line."""
    try:
        data = tomllib.loads(line) if line.lstrip().startswith("[") else None
    except tomllib.TOMLDecodeError:
        return None
    keys = []
    while isinstance(data, dict) and data:
        [(key, data)] = data.items()
        keys.append(key)
    return keys or None
