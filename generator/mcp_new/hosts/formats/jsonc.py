"""JSON with comments and trailing commas.

Pygments finds those two, and they are blanked out. What is left is JSON with every value at its
old offset, so `json` can parse it and tell where to splice the real text.
"""

import json
import re
from dataclasses import dataclass
from functools import lru_cache
from typing import Any

from . import Keys, Malformed

_DECODER = json.JSONDecoder()
_FILLER = re.compile(r"[\s,:]*")
_LINE_TAIL = re.compile(r"(?:[ \t,]|/\*(?s:.*?)\*/)*(?://[^\r\n]*)?")


@dataclass(frozen=True)
class _Member:
    key: str
    start: int
    value_start: int
    end: int


# One command reads a file several times. Callers never change the data, so they can share it.
_parse = lru_cache(maxsize=2)(json.loads)


@lru_cache(maxsize=2)
def _scan(text: str) -> tuple[str, frozenset[str]]:
    try:
        _parse(text)
    except ValueError:
        pass
    else:
        return text, frozenset()  # Lexing is slow, and the biggest configs are plain JSON.

    from pygments.lexers.data import JsonLexer
    from pygments.token import Comment, Punctuation

    pieces: list[str] = []
    found, previous, comma = set(), "[", None
    lexer: Any = JsonLexer()
    # The added line break ends a comment on the last line.
    for _, kind, token in lexer.get_tokens_unprocessed(text + "\n"):
        if kind in Comment:
            found.add("comments")
            pieces.append(re.sub(r"[^\n]", " ", token))
            continue
        for piece in token if kind in Punctuation else [token]:
            if not piece.isspace():
                if comma is not None and piece in ("]", "}"):
                    found.add("trailing_commas")
                    pieces[comma] = " "
                comma = len(pieces) if piece == "," and previous not in ("[", "{") else None
                previous = piece
            pieces.append(piece)
    return "".join(pieces)[: len(text)], frozenset(found)


def extensions(text: str) -> frozenset[str]:
    """Which of `comments` and `trailing_commas` the text uses."""
    return _scan(text)[1]


def loads(text: str) -> Any:
    plain = _scan(text)[0]
    try:
        return _parse(plain) if plain.strip() else {}
    except json.JSONDecodeError as error:
        raise Malformed(error.msg.removesuffix(" at"), error.lineno, error.colno) from None


def dumps(data: dict[str, Any]) -> str:
    return json.dumps(data, indent=2, ensure_ascii=False, default=str) + "\n"


def _skip(pattern: re.Pattern[str], text: str, at: int) -> int:
    match = pattern.match(text, at)
    return match.end() if match else at


def _object(plain: str, keys: Keys) -> tuple[int, list[_Member], int]:
    """The offset of an object's `{`, its members, and the offset of its `}`."""
    if keys:  # Of two members with one key, parsers keep the last.
        opening = {m.key: m.value_start for m in _object(plain, keys[:-1])[1]}[keys[-1]]
    else:
        opening = plain.index("{")
    members, at = [], _skip(_FILLER, plain, opening + 1)
    while plain[at] != "}":
        key, after_key = _DECODER.raw_decode(plain, at)
        value_start = _skip(_FILLER, plain, after_key)
        end = _DECODER.raw_decode(plain, value_start)[1]
        members.append(_Member(key, at, value_start, end))
        at = _skip(_FILLER, plain, end)
    return opening, members, at


def keys_of(text: str, keys: Keys) -> list[str]:
    return [member.key for member in _object(_scan(text)[0], keys)[1]]


def _margin(text: str, at: int) -> str:
    """The indentation of the line that holds an offset."""
    line = text[text.rfind("\n", 0, at) + 1 : at]
    return line[: len(line) - len(line.lstrip(" \t"))]


def _comma(text: str, after: int, before: int) -> int | None:
    """The offset of the comma between two members, which may have comments around it."""
    for match in re.finditer(r"//[^\n]*|/\*(?s:.*?)\*/|(,)", text[after:before]):
        if match[1]:
            return after + match.start()
    return None


def put(text: str, keys: Keys, value: Any) -> str:
    plain = _scan(text)[0]
    if not plain.strip():
        gap = "\n" if text and not text.endswith("\n") else ""
        return text + gap + dumps({keys[0]: value})
    opening, members, closing = _object(plain, keys[:-1])
    first_indented = re.search(r'^([ \t]+)"', text, re.MULTILINE)
    step = first_indented[1] if first_indented else "  "
    one_line = bool(members) and "\n" not in text[opening : members[-1].start]
    margin = _margin(text, members[-1].start) if members else _margin(text, opening) + step
    written = json.dumps(value, indent=None if one_line else step, ensure_ascii=False)
    written = written.replace("\n", "\n" + margin)
    if old := {member.key: member for member in members}.get(keys[-1]):
        return text[: old.value_start] + written + text[old.end :]

    member = f"{json.dumps(keys[-1], ensure_ascii=False)}: {written}"
    if not members:
        at = opening + 1 + len(text[opening + 1 : closing].rstrip())
        tail = "" if "\n" in text[at:closing] else "\n" + _margin(text, opening)
        return f"{text[:at]}\n{margin}{member}{tail}{text[at:]}"
    end = members[-1].end
    if one_line:
        return f"{text[:end]}, {member}{text[end:]}"
    if (comma := _comma(text, end, closing)) is not None:
        at = _skip(_LINE_TAIL, text, comma)
        return f"{text[:at]}\n{margin}{member},{text[at:]}"
    at = _skip(_LINE_TAIL, text, end)  # A comment on the last member's line stays with it.
    if "\n" not in text[at:closing]:
        at = end
    return f"{text[:end]},{text[end:at]}\n{margin}{member}{text[at:]}"


def drop(text: str, keys: Keys) -> str:
    opening, members, closing = _object(_scan(text)[0], keys[:-1])
    index = max(i for i, member in enumerate(members) if member.key == keys[-1])
    gone = members[index]
    comma = _comma(text, gone.end, members[index + 1].start if members[index + 1 :] else closing)
    if comma is None and index:
        comma = _comma(text, members[index - 1].end, gone.start)
    if comma is not None and comma >= gone.end:
        text, closing, comma = text[:comma] + text[comma + 1 :], closing - 1, None
    start = len(text[: gone.start].rstrip(" \t"))
    if text[start - 1] == "\n" and re.match(r"[ \t]*\r?\n", text[gone.end : closing]):
        start -= 1  # The member had its lines to itself.
    if len(members) == 1 and not (text[opening + 1 : start] + text[gone.end : closing]).strip():
        return text[: opening + 1] + text[closing:]
    text = text[:start] + text[gone.end :]
    if comma is not None:
        text = text[:comma] + text[comma + 1 :]
    repeated = any(member.key == gone.key for member in members[:index])
    return drop(text, keys) if repeated else text
