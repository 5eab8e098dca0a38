"""YAML. PyYAML tells where each node lies, and the text is spliced there."""

import re
from typing import Any

import yaml
from yaml import CollectionNode, MappingNode, Node

from . import Keys, Malformed

_WIDTH = 1 << 20  # Never fold a long path.


def loads(text: str) -> Any:
    try:
        data = yaml.safe_load(text)
    except yaml.MarkedYAMLError as error:
        mark = error.problem_mark
        line, column = (mark.line + 1, mark.column + 1) if mark else (1, 1)
        problem = re.sub(r"'[^'<]{3,}'", "'…'", error.problem or "")
        raise Malformed(problem, line, column) from None
    except yaml.reader.ReaderError as error:
        lines = text[: error.position].split("\n")
        raise Malformed(error.reason, len(lines), len(lines[-1]) + 1) from None
    return {} if data is None else data


def dumps(data: dict[str, Any]) -> str:
    return yaml.safe_dump(data, sort_keys=False, allow_unicode=True, width=_WIDTH)


def _flow(data: dict[str, Any]) -> str:
    """The pairs of a mapping, on one line and with no braces around them."""
    written = yaml.safe_dump(
        data, sort_keys=False, allow_unicode=True, width=_WIDTH, default_flow_style=True
    )
    return written.strip()[1:-1]


def _pairs(mapping: Node) -> dict[str, tuple[Node, Node]]:
    return {key.value: (key, value) for key, value in mapping.value}


def _mapping(text: str, keys: Keys) -> Any:
    node: Any = yaml.compose(text, yaml.SafeLoader)
    for key in keys:
        node = _pairs(node)[key][1]
    return node


def keys_of(text: str, keys: Keys) -> list[str]:
    return [key.value for key, _ in _mapping(text, keys).value]


def _end(text: str, key: Node, value: Node) -> int:
    """Where a pair's own text ends. A block's end mark lies past the comments that follow it."""
    if value.start_mark.index < key.start_mark.index:  # An alias has the marks of its anchor.
        alias = re.compile(r"\*[\w-]+").search(text, key.end_mark.index)
        return alias.end() if alias else int(key.end_mark.index)
    if isinstance(value, CollectionNode) and not value.flow_style:
        last = value.value[-1]
        return _end(text, *last) if isinstance(value, MappingNode) else _end(text, value, last)
    return len(text[: value.end_mark.index].rstrip())


def _line_end(text: str, at: int) -> int:
    return (text + "\n").index("\n", at)


def put(text: str, keys: Keys, value: Any) -> str:
    pair, parent = {keys[-1]: value}, _mapping(text, keys[:-1])
    if not isinstance(parent, MappingNode):  # The file holds comments at most.
        return text + ("\n" if text and not text.endswith("\n") else "") + dumps(pair)
    if keys[:-1] and not parent.value and not _mapping(text, keys[:-2]).flow_style:
        return put(text, keys[:-1], pair)  # `{}` becomes a block.
    if parent.flow_style:
        written, gap = _flow(pair), ", "
    else:
        gap = "\n" + " " * parent.value[0][0].start_mark.column
        written = dumps(pair).rstrip("\n").replace("\n", gap)
    if old := _pairs(parent).get(keys[-1]):
        end = _end(text, *old)
        if parent.flow_style or not written.partition("\n")[0].endswith(":"):
            return text[: old[0].start_mark.index] + written + text[end:]
        comment = text[end : _line_end(text, end)]  # It stays on the key's line.
        written = written.replace("\n", comment + "\n", 1)
        return text[: old[0].start_mark.index] + written + text[end + len(comment) :]
    if not parent.value:
        at, gap = parent.end_mark.index - 1, ""
    else:
        at = _end(text, *parent.value[-1])
        at = at if parent.flow_style else _line_end(text, at)
    return text[:at] + gap + written + text[at:]


def drop(text: str, keys: Keys) -> str:
    parent = _mapping(text, keys[:-1])
    pair = _pairs(parent)[keys[-1]]
    start, end = pair[0].start_mark.index, _end(text, *pair)
    if parent.flow_style:
        before, after = text[:start], text[end:]
        if after.lstrip().startswith(","):
            return before + after.lstrip()[1:].lstrip(" ")
        return re.sub(r",\s*\Z", "", before) + after
    text = text[: max(text.rfind("\n", 0, start), 0)] + text[_line_end(text, end) :]
    if len(parent.value) > 1 or not keys[:-1]:
        return text
    # A key with nothing under it would be null, and the host expects a mapping.
    colon = text.index(":", _pairs(_mapping(text, keys[:-2]))[keys[-2]][0].end_mark.index) + 1
    return text[:colon] + " {}" + text[colon:]
