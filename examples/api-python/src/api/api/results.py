"""Turn what the API answered into what a model can use, within a number of bytes."""

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from email.message import Message
from urllib.parse import parse_qsl

from .exact_json import compact, parse, parse_start
from .trimming import clip, fit, pick, size

IMAGES = ("image/png", "image/jpeg", "image/gif", "image/webp")
# The headers that say where a result is, how to get more of it, or when to try again.
USEFUL = re.compile(r"location|retry-after|.*(next|cursor|continuation|total).*")
NEXT_LINK = re.compile(r'<([^<>]*)>[^<]*\brel="?next\b')
CUT = "Cut to fit. Ask for fewer fields or a smaller page."
NO_FIELDS = "No field of the result has those names, so this is all of it."
Hide = Callable[[str], str]


@dataclass(frozen=True)
class Reply:
    status: int
    headers: Mapping[str, str]
    body: bytes
    whole: bool  # False if the download was stopped.


@dataclass(frozen=True)
class Result:
    content: str | bytes  # Text, or an image.
    notes: str = ""
    media: str = ""


def present(reply: Reply, hide: Hide, limit: int, fields: Sequence[str]) -> Result:
    notes = _notes(reply, hide, limit)
    media, text = _decode(reply)
    if media in IMAGES and reply.whole and len(reply.body) * 4 / 3 + 4 <= limit:
        return Result(reply.body, media=media)
    if not reply.body:
        text = f"Done (HTTP {reply.status})."
    elif text is None:
        length = len(reply.body)
        text = f"The answer is a file ({media}, {length} bytes) that is too large or not text."
    room = limit - size(notes) - 250  # The rest is for the notices below.
    text, notices = _shorten(hide(text), reply.whole, room, fields)
    return Result(text, "\n".join(filter(None, [*notices, notes])))


def failure(reply: Reply, hide: Hide, limit: int) -> str:
    """The status, and the API's own words."""
    status = f"The API answered with HTTP {reply.status}."
    lines = [status, _notes(reply, hide, limit), hide(_decode(reply)[1] or "")]
    return clip("\n".join(filter(None, lines)), min(limit, 4000))


def _decode(reply: Reply) -> tuple[str, str | None]:
    """The body's media type, and its text if it is text."""
    header = Message()
    header["content-type"] = reply.headers.get("content-type", "")
    media = header.get_content_type()
    try:
        text = reply.body.decode(header.get_content_charset("utf-8"), "replace")
    except LookupError:
        text = reply.body.decode(errors="replace")
    binary = media in (*IMAGES, "application/pdf") or "\0" in text
    return media, None if binary else text.removeprefix("\ufeff")


def _shorten(text: str, whole: bool, room: int, fields: Sequence[str]) -> tuple[str, list[str]]:
    notices = []
    try:
        value = parse(text) if whole else parse_start(text)
        if fields:
            picked = pick(value, fields)
            notices += [NO_FIELDS] * (picked is None)
            value = value if picked is None else picked
        if not whole or size(compact(value)) > room:
            value, (shown, total) = fit(value, room)
            if whole and shown < total:
                notices.append(f"Showing {shown} of {total} items.")
            notices.append(CUT)
        # Half of a surrogate pair is valid in JSON only as an escape.
        return compact(value).encode(errors="backslashreplace").decode(), notices
    except (ValueError, ArithmeticError, RecursionError):
        if size(text) <= room:
            return text, []
        start = clip(text, room)
        return start.rpartition("\n")[0] or start, [CUT]


def _notes(reply: Reply, hide: Hide, limit: int) -> str:
    lines = []
    if link := NEXT_LINK.search(hide(reply.headers.get("link", ""))):
        pairs = parse_qsl(link[1].partition("?")[2])
        arguments = ", ".join(f"{k}={v}" for k, v in pairs if v != "***") or link[1]
        lines.append(f"For the next page, call again with: {arguments}")
    lines += [f"{k.title()}: {hide(v)}" for k, v in reply.headers.items() if USEFUL.fullmatch(k)]
    return clip("\n".join(lines), limit // 4)
