"""JSON whose numbers keep every digit. Python's own would round a long decimal."""

import re
from typing import Any

import simplejson

TOKEN = re.compile(r'"[^"\\]*(?:\\.[^"\\]*)*"?|[\[\]{},]')
CLOSERS = {"[": "]", "{": "}"}
MAX_DEPTH = 1000


def parse(text: str) -> Any:
    return simplejson.loads(text, use_decimal=True)


def parse_start(text: str) -> Any:
    """What can be read of a list or an object whose end was not downloaded."""
    closers, closers_at_comma, comma = "", "", 0
    for token in TOKEN.finditer(text):
        if token[0] in CLOSERS:
            closers = CLOSERS[token[0]] + closers
            if len(closers) > MAX_DEPTH:
                raise ValueError("Nested too deeply")
        elif token[0] in "]}":
            closers = closers[1:]
        elif token[0] == "," and closers:
            closers_at_comma, comma = closers, token.start()
    return parse(text[:comma] + closers_at_comma)


def compact(value: Any) -> str:
    return simplejson.dumps(value, ensure_ascii=False, separators=(",", ":"))
