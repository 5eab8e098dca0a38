"""Cut from a note the few lines that show why it matched."""

import re
import unicodedata

from . import markdown
from .words import fold

LENGTH = 200
STEP = 40


def snippet(note: str, words: list[str]) -> str:
    """The text around the phrase, or else a whole word, or else part of one."""
    header, body = (
        " ".join(unicodedata.normalize("NFC", text).split())
        for text in markdown.split(markdown.without_images(note))
    )
    escaped = [re.escape(word) for word in words]
    phrase, any_word = " ".join(escaped), "|".join(escaped)
    any_tag = "|".join(re.escape(word.lstrip("#") or word) for word in words)
    folded = {text: fold(text) for text in (body, header)}
    for text, pattern in [
        (body, rf"(?<!\w){phrase}(?!\w)"),
        (body, rf"(?<!\w)(?:{any_word})(?!\w)"),
        (body, any_word),
        (header, any_tag),
    ]:
        if found := re.search(pattern, folded[text]):
            return _around(text, found.start())
    return _around(body or header, 0)


def _around(text: str, ahead: int) -> str:
    """`ahead` is a place in the folded text. Folding changes lengths, so go there in steps."""
    start = 0
    while start < len(text) and (ahead := ahead - len(fold(text[start : start + STEP]))) > 0:
        start += STEP
    start = max(0, start - STEP)
    start = text.rfind(" ", max(0, start - 20), start) + 1 or start
    end = start + LENGTH
    return ("…" if start else "") + text[start:end] + ("…" if end < len(text) else "")
