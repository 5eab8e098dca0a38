"""Names and short descriptions, from whatever a description's author wrote."""

import hashlib
import itertools
import re
import unicodedata
from collections.abc import Container

_LINK = re.compile(r"!?\[([^\[\]]*)\]\([^()]*\)")
_MARKUP = re.compile(
    r"(?i)</?(p|br|a|b|i|em|strong|code|ul|ol|li|div|span|note|important)\b[^<>]*>"
)
# A sentence that only points to a page says nothing once its link is gone.
_POINTER = re.compile(r'For more (information|details)\b[^.\[]*"?\[[^\[\]]*\]\([^()]*\)[."]*')


def brief(text: object, limit: int) -> str:
    """One printable line without links, cut after a sentence if possible."""
    if not isinstance(text, str) or not limit:
        return ""
    line = _LINK.sub(r"\1", _POINTER.sub("", text[: limit * 4 + 400]))
    line = " ".join(_MARKUP.sub(" ", line).split())
    if not line.isprintable():
        line = " ".join("".join(filter(str.isprintable, line)).split())
    if len(line) <= limit:
        return line
    sentences = line[: line.rfind(". ", 0, limit) + 1]
    return sentences if len(sentences) > limit // 4 else line[:limit].rsplit(" ", 1)[0] + "…"


def snake_case(text: str) -> str:
    letters = unicodedata.normalize("NFKD", text).encode("ascii", "ignore").decode()
    # A capital starts a word, but not within an acronym or its plural: listURLs, getHTTPStatus.
    parted = re.sub(r"(?<=[a-z0-9])(?=[A-Z])|(?<=[A-Z])(?=[A-Z](?!s(?![a-z]))[a-z])", "_", letters)
    return "_".join(re.findall("[a-z0-9]+", parted.lower()))


def shortened(name: str, limit: int) -> str:
    """Both ends of a long name say the most. A digest keeps it apart from its neighbours."""
    if len(name) <= limit:
        return name
    half = (limit - 6) // 2
    digest = hashlib.sha256(name.encode()).hexdigest()[:4]
    start, end = name[:half].rsplit("_", 1)[0], name[-half:].split("_", 1)[-1]
    return f"{start}_{end}_{digest}"


def unique(name: str, taken: Container[str], joint: str = "_") -> str:
    names = itertools.chain([name], (f"{name}{joint}{number}" for number in itertools.count(2)))
    return next(each for each in names if each not in taken)
