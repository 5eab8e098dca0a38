"""Turn a query's rows into exact JSON of a bounded size.

The driver converts nothing. PostgreSQL cuts long values itself, so a huge one never gets here.
"""

import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from pydantic_core import to_json

Value = bool | int | float | str | dict[str, str | bool | int] | None

# The numbers that PostgreSQL gives its own types.
BOOLEAN, BYTEA, INTEGERS, FLOATS, TEXTS = 16, 17, (20, 21, 23, 26), (700, 701), (25, 1043)
SHORT_TEXTS = (1082, 1114, 1184, 1700, 2950)  # Date, both timestamps, numeric and uuid.
SHORT = (BOOLEAN, *INTEGERS, *FLOATS, *SHORT_TEXTS)
PREVIEW_BYTES = 1000
BLOB_PREVIEW_BYTES = 64


@dataclass
class Limits:
    rows: int
    bytes: int


@dataclass
class Result:
    columns: list[str]
    rows: list[list[Value]]
    cut: str | None  # The limit that was reached: "rows" or "bytes".


def limited(sql: str, rows: int) -> str:
    return f"SELECT * FROM ({sql}\n) q LIMIT {rows}"


def bounded(sql: str, types: list[int], limits: Limits) -> str:
    """The same query, in which a value that may be long comes as its size, a colon and a start."""
    names = [f"c{number}" for number in range(len(types))]
    values = [_bounded(name, kind, limits.bytes) for name, kind in zip(names, types, strict=True)]
    source = limited(sql, limits.rows + 1)
    return f"SELECT {', '.join(values)} FROM ({source}) q ({', '.join(names)})" if types else source


def _bounded(name: str, kind: int, limit: int) -> str:
    if kind in SHORT:
        return name
    if kind == BYTEA:  # Once they add up to the limit, only previews can be of use.
        total = f"sum(length({name})) OVER (ROWS UNBOUNDED PRECEDING)"
        length = f"CASE WHEN {total} > {limit} THEN {PREVIEW_BYTES} ELSE {limit} END"
        return f"length({name}) || ':' || encode(substr({name}, 1, {length}), 'hex')"
    # Unlike a cast, concat() writes a value just as psql shows it.
    text = name if kind in TEXTS else f"CASE WHEN num_nulls({name}) = 0 THEN concat({name}) END"
    return f"octet_length({text}) || ':' || substr({text}, 1, {limit})"


def decode(text: str | None, kind: int) -> Value:
    """The value itself if JSON holds it exactly. Otherwise, an object that says what it is."""
    if text is None or kind in SHORT_TEXTS:
        return text
    if kind == BOOLEAN:
        return text == "t"
    if kind in INTEGERS:
        number = int(text)
        return number if abs(number) < 2**53 else {"type": "integer", "value": text}
    if kind in FLOATS:
        plain = math.isfinite(float(text)) and text != "-0"
        return float(text) if plain else {"type": "real", "value": text}
    length, _, start = text.partition(":")
    if kind == BYTEA:
        cut = int(length) > len(start) // 2
        return _preview("blob", start, int(length)) if cut else {"type": "blob", "value": start}
    return _preview("text", start, int(length)) if int(length) > len(start.encode()) else start


def collect(columns: list[str], source: Iterable[Sequence[Value]], limits: Limits) -> Result:
    """Take rows one at a time, so that memory does not grow with the table."""
    result = Result(columns, [], None)
    room = whole = limits.bytes - _size(columns)
    crowded = False
    for values in source:
        if len(result.rows) == limits.rows:
            result.cut = "rows"
            continue  # The query ends by itself, which costs less than to cancel it.
        row = _short_blobs(values) if crowded else list(values)
        taken = _size(row)
        if taken > whole or any(isinstance(v, dict) and "cut" in v for v in values):
            preview = min(PREVIEW_BYTES, limits.bytes // (8 * len(columns) or 1))
            row, result.cut = [_shorten(value, preview) for value in row], "bytes"
            taken = _size(row)
        result.rows.append(row)
        room -= taken
        if room < 0 and not crowded:  # More rows are worth more than whole BLOBs.
            result.rows = [_short_blobs(row) for row in result.rows]
            room, crowded, result.cut = whole - sum(map(_size, result.rows)), True, "bytes"
        if room < 0:
            result.rows.pop()
            break
    return result


def _short_blobs(row: Sequence[Value]) -> list[Value]:
    return [
        _shorten(v, BLOB_PREVIEW_BYTES) if isinstance(v, dict) and v["type"] == "blob" else v
        for v in row
    ]


def _shorten(value: Value, limit: int) -> Value:
    tagged = {"type": "text", "value": value} if isinstance(value, str) else value
    if not isinstance(tagged, dict) or tagged["type"] not in ("text", "blob"):
        return value
    kind, text = str(tagged["type"]), str(tagged["value"])
    data = bytes.fromhex(text) if kind == "blob" else text.encode()
    if len(data) <= limit:
        return value
    start = data[:limit].hex() if kind == "blob" else data[:limit].decode(errors="ignore")
    return _preview(kind, start, int(tagged.get("bytes", len(data))))


def _preview(kind: str, start: str, length: int) -> Value:
    return {"type": kind, "value": start, "cut": True, "bytes": length}


def _size(value: object) -> int:
    return len(to_json(value)) + 1
