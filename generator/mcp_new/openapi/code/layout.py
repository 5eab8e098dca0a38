"""Code as nested brackets. What does not fit on a line gets a line for each item."""

import json
import re
import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass

from ..text import snake_case, unique

WIDTH = 100


@dataclass(frozen=True)
class Group:
    start: str
    items: "Sequence[Code]"
    end: str
    broken: bool = False  # Never on one line.


Code = str | Group


def literal(text: str) -> str:
    """A string in either language, in the quotes that need fewer escapes."""
    inner = json.dumps(text, ensure_ascii=False)[1:-1]
    if text.count('"') <= text.count("'"):
        return f'"{inner}"'
    return "'" + inner.replace('\\"', '"').replace("'", "\\'") + "'"


def fits(line: str) -> bool:
    if line.isascii():
        return len(line) <= WIDTH
    marks = sum(unicodedata.category(each) in ("Mn", "Me") for each in line)
    wide = sum(unicodedata.east_asian_width(each) in "WF" for each in line)
    return len(line) - marks + wide <= WIDTH


def joined(before: str, code: Code, after: str = "") -> Code:
    if isinstance(code, str):
        return before + code + after
    return Group(before + code.start, code.items, code.end + after, code.broken)


def flat(code: Code) -> str:
    if isinstance(code, str):
        return code
    return code.start + ", ".join(map(flat, code.items)) + code.end


def lines(code: Code, step: str, depth: int = 0) -> list[str]:
    indent = step * depth
    if isinstance(code, str):
        return [indent + line for line in code.split("\n")]
    if not code.items or (not _breaks(code) and fits(indent + flat(code))):
        return [indent + flat(code)]
    inner = [line for item in code.items for line in lines(joined("", item, ","), step, depth + 1)]
    return [indent + code.start.rstrip(), *inner, indent + code.end.lstrip()]


def _breaks(code: Code) -> bool:
    return "\n" in code if isinstance(code, str) else code.broken or any(map(_breaks, code.items))


def pieces(text: str, room: int) -> list[str]:
    """The literals that a long text is written in, one for each line."""
    if len(text) <= room + 25:
        return [literal(text)]
    found = [""]
    for word in re.findall(r"\S*\s*", text):
        if found[-1] and len(found[-1] + word) > room:
            found.append("")
        found[-1] += word
    return [literal(each) for each in found if each]


class Declarations:
    """The named types that come before a tool, each after those that it uses."""

    def __init__(self, reserved: str) -> None:
        self.taken = set(reserved.split())
        self.names: dict[str, str] = {}  # By what each stands for, so that none is repeated.
        self.blocks: list[str] = []

    def name(self, hint: str, meaning: object) -> tuple[str, bool]:
        """A name for a type, and whether it has still to be declared."""
        if (key := repr([hint, meaning])) in self.names:
            return self.names[key], False
        name = snake_case(hint).title().replace("_", "")[:28]
        name = name if name[:1].isalpha() and len(name) > 1 else f"Value{name[:23]}"
        self.names[key] = unique(name, self.taken, "")
        self.taken.add(self.names[key])
        return self.names[key], True
