"""Reduce any schema to a small subset that every host and both languages take.

The subset has no $ref and no default. A schema is {} for any value, a type with perhaps an enum
or bounds, an array with items, an object with properties or else a type for its values, or an
anyOf of those. It may accept more than the API does, and never drops a value.
"""

import json
from dataclasses import dataclass
from typing import Any

from .documents import Documents
from .records import Json, mapping, sequence
from .text import brief

_SCALARS = {"string": (str,), "integer": (int,), "number": (int, float), "boolean": (bool,)}
_TYPES = (*_SCALARS, "null", "array", "object")
_HINTS = {"properties": "object", "additionalProperties": "object", "items": "array"}
_SAFE = 2**53
_MAX_PARTS = 2000


@dataclass(frozen=True)
class Detail:
    depth: int  # Levels of objects whose properties are listed.
    text: int  # Characters of an argument's description. Nested ones get half.
    choices: int  # Values of an enum.


class TooLarge(Exception):
    pass


class Reducer:
    def __init__(self, documents: Documents, detail: Detail, room: float) -> None:
        self.documents, self.detail, self.room = documents, detail, room

    def argument(self, node: object, description: object = None) -> Json:
        return self._described(node, self.detail.depth, self.detail.text, (), description)

    def merged(self, node: object) -> Json:
        """The node with its $ref followed, and its allOf folded in."""
        found = self.documents.follow(node)
        if "allOf" not in found:
            return found
        merged: Json = {}
        parts = [found]
        seen: set[int] = set()
        for part in parts:
            for each in sequence(part.get("allOf")):
                if id(each) not in seen and len(seen) < _MAX_PARTS:
                    seen.add(id(each))
                    parts.append(self.documents.follow(each))
            merged = _both(merged, part)
        return {key: value for key, value in merged.items() if key != "allOf"}

    def members(self, node: object, levels: int = 3) -> tuple[Json, set[str]] | None:
        """The properties of an object, or of any in a union of them, and the required ones."""
        schema = self.merged(node)
        if set(_types(schema)) - {"object", "null"}:
            return None
        variants = [self.members(each, levels - 1) for each in _variants(schema) if levels]
        objects = [each for each in variants if each]
        if len(objects) < len(variants) and "properties" not in schema:
            return None
        found: dict[str, list[Any]] = {}
        for properties, _ in objects:
            for name, each in properties.items():
                found.setdefault(name, []).append(each)
        joined = {name: one[0] if len(one) == 1 else {"anyOf": one} for name, one in found.items()}
        required = set.intersection(*(names for _, names in objects)) if objects else set()
        required |= {name for name in sequence(schema.get("required")) if isinstance(name, str)}
        properties = joined | mapping(schema.get("properties"))
        writable = {k: v for k, v in properties.items() if not self.merged(v).get("readOnly")}
        # A name can be required without being described.
        return writable | {name: {} for name in sorted(required - properties.keys())}, required

    def _described(
        self, node: object, depth: int, limit: int, inside: tuple[int, ...], text: object = None
    ) -> Json:
        schema = self.merged(node)
        reduced = self._reduce(node, depth, inside)
        notes = [brief(text or schema.get("description"), limit)]
        if limit and schema.get("format") in ("date", "date-time", "uuid", "byte"):
            notes.append(f"(format: {schema['format']})")
        if limit and isinstance(default := schema.get("default"), str | int | float):
            notes.append(f"(default: {brief(json.dumps(default, ensure_ascii=False), 40)})")
        description = " ".join(filter(None, notes))
        self._spend(len(description.encode()))
        return reduced | {"description": description} if description else reduced

    def _reduce(self, node: object, depth: int, inside: tuple[int, ...]) -> Json:
        schema = self.merged(node)
        self._spend(70)
        types = _types(schema)
        if id(node) in inside or len(inside) > 12:  # It holds itself.
            return {"type": "object"} if types == ["object"] else {}
        inside = (*inside, id(node))
        if _variants(schema) and "properties" not in schema and self.detail.choices:
            options = [self._reduce(each, depth, inside) for each in _variants(schema)]
            if {} in options and types:  # The variants only add rules to the type.
                options = [self._typed(schema, each, depth, inside) for each in types]
        else:
            options = [self._typed(schema, each, depth, inside) for each in types] or [{}]
        nullable = schema.get("nullable") or schema.get("x-nullable")
        return _any_of([*options, {"type": "null"}] if nullable else options)

    def _typed(self, schema: Json, kind: str, depth: int, inside: tuple[int, ...]) -> Json:
        if kind == "array":
            items = None if "prefixItems" in schema else schema.get("items")
            return {"type": kind, "items": self._reduce(items, depth, inside)}
        if kind == "object":
            return self._object(schema, depth, inside)
        values = [each for each in _values(schema) if type(each) in _SCALARS.get(kind, ())]
        if 0 < len(values) <= self.detail.choices and all(map(_is_choice, values)):
            self._spend(len(json.dumps(values)))
            return {"type": kind, "enum": list(dict.fromkeys(values))}
        if kind == "integer" and schema.get("format") in ("int64", "uint64"):
            self._spend(100)
            return {"type": kind, "format": "int64"}
        bounds = ("minimum", "maximum") if kind in ("integer", "number") else ()
        return {"type": kind} | {k: int(schema[k]) for k in bounds if _is_whole(schema.get(k))}

    def _object(self, schema: Json, depth: int, inside: tuple[int, ...]) -> Json:
        members = depth and self.members(schema | {"type": "object"})
        if not members:
            return {"type": "object"}
        properties, required = members
        if not properties:
            values = self._reduce(schema.get("additionalProperties"), depth - 1, inside)
            return {"type": "object"} | ({"additionalProperties": values} if values else {})
        self._spend(3 * sum(map(len, properties)))
        limit = self.detail.text // 2
        reduced = {
            name: self._described(each, depth - 1, limit, inside)
            for name, each in properties.items()
            if name.isprintable() and name != "__proto__"
        }
        needed = [name for name in reduced if name in required]
        return {"type": "object", "properties": reduced} | ({"required": needed} if needed else {})

    def _spend(self, size: int) -> None:
        self.room -= size
        if self.room < 0:
            raise TooLarge


def _both(first: Json, second: Json) -> Json:
    """Two parts of an allOf as one. Where they differ, the first holds."""
    merged = second | first
    if "properties" in first and "properties" in second:
        ours, theirs = mapping(first["properties"]), mapping(second["properties"])
        shared = {name: {"allOf": [ours[name], theirs[name]]} for name in ours if name in theirs}
        merged["properties"] = ours | theirs | shared
    merged["required"] = [*sequence(first.get("required")), *sequence(second.get("required"))]
    return merged


def _variants(schema: Json) -> list[Any]:
    return sequence(schema.get("oneOf") or schema.get("anyOf"))


def _values(schema: Json) -> list[Any]:
    return [schema["const"]] if "const" in schema else sequence(schema.get("enum"))


def _types(schema: Json) -> list[str]:
    declared = sequence(schema.get("type")) or [schema.get("type")]
    if types := [each for each in declared if each in _TYPES]:
        return types
    if "file" in declared or (_values(schema) and all(type(v) is str for v in _values(schema))):
        return ["string"]
    return [kind for key, kind in _HINTS.items() if key in schema][:1]


def _is_whole(value: Any) -> bool:
    return type(value) in (int, float) and abs(value) < _SAFE and value == int(value)


def _is_choice(value: Any) -> bool:
    if isinstance(value, str):
        return value.isprintable() and len(value) <= 200
    return type(value) is int and _is_whole(value)


def _any_of(options: list[Json]) -> Json:
    flat: list[Json] = []
    for option in (each for one in options for each in one.get("anyOf", [one])):
        same = (each for each in flat if "enum" in each and each["type"] == option.get("type"))
        if "enum" in option and (other := next(same, None)):
            other["enum"] = list(dict.fromkeys(other["enum"] + option["enum"]))
        elif option not in flat:
            flat.append(dict(option))
    flat.sort(key=lambda option: option.get("type") == "null")
    return {} if {} in flat else flat[0] if len(flat) == 1 else {"anyOf": flat}
