"""JSON or YAML, as the plain data that JSON could hold, within limits."""

import json
import re
from typing import Any

import yaml

from ..i18n import YAML_LOADER
from .records import Fault

MAX_DEPTH = 200
MAX_REPEATED = 5_000_000  # Values that YAML's aliases stand for.
_WORDS = {"": None, "~": None, "null": None, "true": True, "false": False}
_NUMBER = re.compile(r"-?(0|[1-9]\d{0,99})(\.\d+)?([eE][-+]?\d{1,2})?", re.ASCII)


def parse(content: bytes, name: str) -> Any:
    try:
        try:
            return json.loads(content)
        except ValueError:
            return _Yaml(content).document()
    except RecursionError:
        raise Fault("too_deep", name) from None
    except (yaml.YAMLError, LookupError, TypeError, ValueError) as error:
        raise Fault("malformed", f"{name}: {' '.join(str(error).split())}") from None


class _Yaml:
    """YAML 1.2, as OpenAPI asks: NO and 12:30 are text, and so is every key.

    It is built from events because PyYAML's own C builder has no limit on depth.
    """

    def __init__(self, content: bytes) -> None:
        self.events = yaml.parse(content, YAML_LOADER)
        self.anchors: dict[str, tuple[Any, int]] = {}  # Each with how many values it holds.
        self.count = self.repeated = 0

    def document(self) -> Any:
        first = next((e for e in self.events if isinstance(e, yaml.NodeEvent)), None)
        return first and self.value(first, 0)

    def value(self, event: Any, depth: int) -> Any:
        if isinstance(event, yaml.AliasEvent):
            return self.alias(str(event.anchor))
        if depth > MAX_DEPTH:
            raise RecursionError
        start, value = self.count, None
        self.count += 1
        if isinstance(event, yaml.ScalarEvent):
            value = _scalar(event.value) if event.implicit[0] else event.value
        elif isinstance(event, yaml.SequenceStartEvent):
            value = [self.value(each, depth + 1) for each in iter(self.member, None)]
        else:
            value = self.mapping(depth + 1)
        if event.anchor:
            self.anchors[event.anchor] = value, self.count - start
        return value

    def member(self) -> Any:
        event = next(self.events)
        return None if isinstance(event, yaml.CollectionEndEvent) else event

    def mapping(self, depth: int) -> dict[str, Any]:
        found: dict[str, Any] = {}
        for event in iter(self.member, None):
            key, value = self.value(event, depth), self.value(next(self.events), depth)
            if key == "<<":
                for merged in value if isinstance(value, list) else [value]:
                    found = merged | found
            else:
                found[getattr(event, "value", key)] = value
        return found

    def alias(self, anchor: str) -> Any:
        value, count = self.anchors[anchor]
        self.count += count
        self.repeated += count
        if self.repeated > MAX_REPEATED:
            raise Fault("too_many_aliases")
        return value


def _scalar(text: str) -> Any:
    if len(text) < 6 and text.lower() in _WORDS:
        return _WORDS[text.lower()]
    return json.loads(text) if _NUMBER.fullmatch(text) else text
