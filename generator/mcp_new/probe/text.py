"""Make a server's words safe to show."""

import json
import re

# Control characters, which start every terminal escape; the marks that reorder a line; and
# halves of surrogate pairs, which cannot be encoded.
_UNSAFE = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff]")
_COLOUR = re.compile(r"\x1b\[[0-9;]*m")


def printable(text: str) -> str:
    """The text with nothing that a terminal would obey. Such characters are spelled out."""
    return _UNSAFE.sub(lambda match: ascii(match[0])[1:-1], text.replace("\r\n", "\n"))


def printable_json(value: object) -> str:
    """JSON that a terminal will not obey, and that still parses to exactly `value`."""
    text = json.dumps(value, indent=2, ensure_ascii=False)
    return _UNSAFE.sub(lambda match: f"\\u{ord(match[0]):04x}", text)


def one_line(text: object, limit: int = 200) -> str:
    line = printable(" ".join(str(text).split()))
    return line if len(line) <= limit else line[: limit - 1] + "…"


def log_tail(log: str, lines: int = 15) -> str:
    """The end of a log, which is where a crash explains itself."""
    every = _COLOUR.sub("", log).strip().splitlines()
    last = [line for line in every if '"<frozen importlib' not in line][-lines:]
    return "\n".join(printable(line[:300]) for line in last)
