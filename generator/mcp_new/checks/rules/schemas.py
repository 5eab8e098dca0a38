"""Whether each schema is valid, and whether hosts accept those that they pass to a model."""

import re
from collections.abc import Iterator
from contextlib import suppress
from typing import Any

from jsonschema import Draft202012Validator, exceptions, validators

from ...probe.data import Json
from ...probe.signatures import follow, mapping, sequence
from ...probe.text import one_line
from ..finding import Finding, Findings
from ..visit import Visit

_UNIONS = ("anyOf", "oneOf", "allOf")
_HOLD_SCHEMAS = (*_UNIONS, "items", "prefixItems", "additionalProperties", "not", "then", "else")
_NAME_SCHEMAS = ("properties", "patternProperties", "$defs", "definitions")
_TOKEN = re.compile(r"[A-Za-z0-9!#$%&'*+.^_`|~-]+")


def check(visit: Visit, say: Findings) -> Iterator[Finding]:
    for tool in visit.tools:
        name = one_line(tool["name"], 80)
        for key in ("inputSchema", "outputSchema"):
            schema = tool.get(key)
            if not isinstance(schema, dict):
                continue  # Where one is required, the listing was found malformed.
            if fault := _fault(schema):
                yield say.error("schema-invalid", tool=name, fault=one_line(key + fault))
            elif key == "inputSchema":  # No host hands an output schema to a model.
                yield from _portability(name, schema, say)


def _fault(schema: Json) -> str:
    """Where the schema breaks the rules of its own dialect, and how."""
    dialect: Any = Draft202012Validator
    if isinstance(schema.get("$schema"), str):
        with suppress(ValueError):
            dialect = validators.validator_for(schema, default=dialect)
    try:
        # Formats go unchecked: a pattern is JavaScript's, and Python's `re` rejects valid ones.
        error = exceptions.best_match(dialect(dialect.META_SCHEMA).iter_errors(schema))
    except RecursionError as deep:
        return f": {deep}"
    if error:
        return f"{''.join(f'.{step}' for step in error.absolute_path)}: {error.message}"
    parts = list(_parts(schema))
    if not any("$id" in part for path, part in parts if path):  # That would move the root.
        for path, part in parts:
            reference = str(part.get("$ref"))
            if reference.startswith("#/") and follow(reference, schema) is None:
                return f"{path}.$ref: {reference} → ?"
    return ""


def _portability(tool: str, schema: Json, say: Findings) -> Iterator[Finding]:
    for keyword in _UNIONS:
        if keyword in schema:
            yield say.warning("schema-root-union", tool=tool, keyword=keyword)
    for name in mapping(schema.get("properties")):
        if not re.fullmatch(r"[A-Za-z0-9_.-]{1,64}", name):
            yield say.warning("schema-parameter-name", tool=tool, name=one_line(name, 80))
    parts = list(_parts(schema))
    for path in _bad_headers(parts):
        yield say.warning("schema-header", tool=tool, path=one_line(f"inputSchema{path}"))
    for path in [path for path, part in parts if isinstance(part.get("type"), list)][:1]:
        yield say.warning("schema-type-list", tool=tool, path=one_line(f"inputSchema{path}"))
    for path in [path for path, part in parts if "$ref" in part][:1]:
        yield say.warning("schema-ref", tool=tool, path=one_line(f"inputSchema{path}"))
    for path, part in parts:
        if "array" in [part.get("type"), *sequence(part.get("type"))] and "items" not in part:
            yield say.warning("schema-array-items", tool=tool, path=one_line(f"inputSchema{path}"))


def _bad_headers(parts: list[tuple[str, Json]]) -> Iterator[str]:
    """Where `x-mcp-header` breaks the protocol's rules."""
    reachable, taken = [parts[0][1]], set()
    for each in reachable:  # It grows: only a chain of `properties` may lead to a header.
        reachable += [p for p in mapping(each.get("properties")).values() if isinstance(p, dict)]
    for path, part in parts:
        if "x-mcp-header" not in part:
            continue
        name = part["x-mcp-header"]
        is_placed = path and any(part is each for each in reachable)
        is_new_token = (
            isinstance(name, str) and _TOKEN.fullmatch(name) and name.lower() not in taken
        )
        if not (
            is_placed and is_new_token and part.get("type") in ("string", "integer", "boolean")
        ):
            yield path
        taken.add(str(name).lower())


def _parts(schema: Json, path: str = "") -> Iterator[tuple[str, Json]]:
    """Every schema within a schema, with its path. A `default` or an `enum` is only data."""
    yield path, schema
    for key, value in schema.items():
        inner: Json = {}
        if key in _NAME_SCHEMAS:
            inner = {f".{name}": each for name, each in mapping(value).items()}
        elif key in _HOLD_SCHEMAS:
            inner = {f".{n}": each for n, each in enumerate(sequence(value))} or {"": value}
        for step, each in inner.items():
            if isinstance(each, dict):
                yield from _parts(each, f"{path}.{key}{step}")
