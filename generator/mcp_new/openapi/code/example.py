"""Arguments for a tool's test, and the request that they must give.

Each list has one item, which keeps this simpler than, and independent of, the code under test.
"""

import json
import re
from collections.abc import Iterator
from typing import Any
from urllib.parse import parse_qsl, quote

from ..inputs import FORM, MULTIPART
from ..records import Input, Json, Operation
from ..text import snake_case

OPTIONAL = 8  # How many optional arguments a test gives.
_DELIMITERS = {"spaceDelimited": " ", "pipeDelimited": "|", "tabDelimited": "\t"}


def arguments(operation: Operation) -> Json:
    optional = [each.name for each in operation.inputs if not each.required][:OPTIONAL]
    given = [each for each in operation.inputs if each.required or each.name in optional]
    return {each.name: _value(each.schema, each.name) for each in given}


def request(operation: Operation) -> Json:
    """As the project's fake API records it."""
    values = arguments(operation)
    given: dict[str, list[tuple[Input, Any]]] = {}
    for each in operation.inputs:
        if each.name in values:
            value = values[each.name]
            given.setdefault(each.place, []).append((each, value))
    path, _, fixed = operation.route.partition("?")
    for each, value in given.get("path", []):
        path = path.replace(f"{{{each.key}}}", _segment(each, value))
        fixed = fixed.replace(f"{{{each.key}}}", _segment(each, value))
    headers = {each.key.lower(): _joined(each, value) for each, value in given.get("headers", [])}
    if cookies := _all_pairs(given.get("cookies", [])):
        headers["cookie"] = "; ".join(f"{_escape(k)}={quote(v, safe=',')}" for k, v in cookies)
    query = parse_qsl(fixed, keep_blank_values=True) + _all_pairs(given.get("query", []))
    parts = {"method": operation.method, "path": path, "query": query, "headers": headers}
    return {key: part for key, part in parts.items() if part} | _body(operation, given)


def _value(schema: Json, name: str) -> Any:
    kind = schema.get("type")
    if "anyOf" in schema:
        return _value(schema["anyOf"][0], name)
    if "enum" in schema:
        plain = (each for each in schema["enum"] if re.fullmatch(r"[\w-]+", str(each), re.ASCII))
        return next(plain, schema["enum"][-1])
    if kind in ("integer", "number"):
        return min(max(1, schema.get("minimum", 1)), schema.get("maximum", 2**53))
    if kind == "array":
        return [_value(schema["items"], name)]
    if kind == "object":
        properties = schema.get("properties") or {"key": schema.get("additionalProperties", {})}
        keys = schema.get("required") or list(properties)[:1]
        return {key: _value(properties[key], key) for key in keys}
    if kind in ("boolean", "null"):
        return True if kind == "boolean" else None
    return "a-" + snake_case(name).replace("_", "-")[:18].strip("-")


def _text(value: Any) -> str:
    if value is None or isinstance(value, str):
        return value or ""
    return json.dumps(value, ensure_ascii=False, separators=(",", ":"))


def _escape(text: str) -> str:
    return quote(text, safe="")


def _joined(each: Input, value: Any, write: Any = str) -> str:
    if each.style == "json":
        return str(write(json.dumps(value, ensure_ascii=False, separators=(",", ":"))))
    if not isinstance(value, dict):
        return str(write(_text(value[0] if isinstance(value, list) else value)))
    between = "=" if each.explode else ","
    pairs = (write(key) + between + write(_text(one)) for key, one in value.items())
    return _DELIMITERS.get(each.style, ",").join(pairs)


def _segment(each: Input, value: Any) -> str:
    start = {"label": ".", "matrix": f";{each.key}="}.get(each.style, "")
    if each.style == "matrix" and each.explode and isinstance(value, dict):
        return "".join(f";{key}={_escape(text)}" for key, text in _all_pairs([(each, value)]))
    return start + _joined(each, value, _escape)


def _all_pairs(given: list[tuple[Input, Any]]) -> list[tuple[str, str]]:
    return [pair for each, value in given if value is not None for pair in _pairs(each, value)]


def _pairs(each: Input, value: Any) -> Iterator[tuple[str, str]]:
    if each.style == "deepObject":
        yield from _nested(each.key, value)
    elif isinstance(value, dict) and (each.explode or not each.style):
        yield from _all_pairs([(Input(k, "query", k, False, {}), v) for k, v in value.items()])
    else:
        yield each.key, _joined(each, value)


def _nested(name: str, value: Any) -> Iterator[tuple[str, str]]:
    if isinstance(value, dict | list):
        for key, inner in value.items() if isinstance(value, dict) else enumerate(value):
            yield from _nested(f"{name}[{key}]", inner)
    else:
        yield name, _text(value)


def _body(operation: Operation, given: dict[str, list[tuple[Input, Any]]]) -> Json:
    media = operation.options.get("media", "application/json")
    own = given.get("body", [])
    spread = [value for _, value in given.get("extra", [])]
    if not any(each.place == "body" and each.key for each in operation.inputs):
        if not own:
            return {}
        if media not in (FORM, MULTIPART):
            return {"media": "application/octet-stream" if "*" in media else media} | {
                "body": own[0][1]
            }
        own, spread = [], [own[0][1]]
    fields = [(Input(k, "body", k, False, {}), v) for more in spread for k, v in more.items()] + own
    if not fields and operation.options.get("optional_body"):
        return {}
    if media == MULTIPART:
        parts = [(each.key, _text(v[0] if isinstance(v, list) else v)) for each, v in fields]
        return {"media": media, "body": parts}
    body = _all_pairs(fields) if media == FORM else {each.key: value for each, value in fields}
    return {"media": media, "body": body}
