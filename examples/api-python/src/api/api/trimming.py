"""Make JSON smaller, and leave it valid."""

from collections.abc import Sequence
from typing import Any

from .exact_json import compact


def size(text: str) -> int:
    return len(text.encode(errors="backslashreplace"))


def clip(text: str, room: int) -> str:
    return text.encode(errors="replace")[: max(room, 0)].decode(errors="ignore")


def pick(value: Any, fields: Sequence[str]) -> Any:
    """Only these fields, such as "owner.name", or None if the value has none of them."""
    paths = [field.split(".") for field in fields]
    if isinstance(value, dict):
        # In a page such as {"items": [...], "next": 2} they are the items' fields. The rest stays.
        own = _found(value, paths)
        lists = [key for key, v in value.items() if isinstance(v, list) and _found(v, paths) > own]
        if lists:
            return value | {key: _only(value[key], paths) for key in lists}
    return _only(value, paths) if value == [] or _found(value, paths) else None


def _found(value: Any, paths: list[list[str]]) -> int:
    items = value if isinstance(value, list) else [value]
    return sum(any(isinstance(item, dict) and path[0] in item for item in items) for path in paths)


def _only(value: Any, paths: list[list[str]]) -> Any:
    if isinstance(value, list):
        return [_only(item, paths) for item in value]
    if [] in paths or not isinstance(value, dict):
        return value
    inner = {key: [path[1:] for path in paths if path[0] == key] for key in value}
    return {key: _only(value[key], inner[key]) for key in value if inner[key]}


def fit(value: Any, room: int) -> tuple[Any, tuple[int, int]]:
    """As much of a value as fits, and how many items of the list that was cut stay, of how many."""
    if isinstance(value, list):
        left = room - 1
        for count, item in enumerate(value):
            left -= size(compact(item)) + 1
            if left < 0:
                kept = value[:count] or [fit(item, room - 2)[0]]
                return kept, (len(kept), len(value))
    if isinstance(value, dict):
        # Small members go first, so that a cursor or a total outlives the list beside it.
        members, counts = {}, (0, 0)
        for cost, key in sorted((size(compact({key: value[key]})), key) for key in value):
            if cost <= room:
                members[key], room = value[key], room - cost
            elif (left := room - size(compact({key: ""}))) > 50:
                members[key], counts = fit(value[key], left)
                break
        return {key: members[key] for key in value if key in members}, counts
    if isinstance(value, str):
        value = clip(value, room)
        while value and (over := size(compact(value)) - room) > 0:
            value = value[: -max(over // 6, 1)]  # An escape takes up to six bytes.
    return value, (0, 0)
