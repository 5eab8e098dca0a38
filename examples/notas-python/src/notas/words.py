"""Put text in a form where the ways of typing a word, in any script, compare as equal."""

import re
import unicodedata

from anyascii import anyascii

# Accents, and the vowel marks of Hebrew and Arabic.
MARKS = "\u0300-\u036f\u0591-\u05bd\u05bf\u05c1\u05c2\u05c7\u064b-\u065f\u0670"
# Soft hyphens, joiners and other characters that only affect how text is drawn.
LAYOUT = "\u00ad\u0640\u200b-\u200f\u2060\ufe0f"
IGNORED = re.compile(f"[{MARKS}{LAYOUT}]")
# Latin letters such as đ, ı and ø, and typographic dashes and quotes.
LIKE_ASCII = re.compile("[\u00df-\u02bc\u2010-\u201f]")
# Thai, Lao, Burmese, Khmer, Japanese and Chinese put no space between words.
UNSPACED = "\u0e00-\u0eff\u1000-\u109f\u1780-\u17ff\u3040-\u9fff"
INDIC = "\u0900-\u0963\u0966-\u0dff"  # Their vowel signs are part of a word, but not of \w.
TOKEN = re.compile(rf"(?:[a-z]++|[^\W_{UNSPACED}]++|[{INDIC}])++|\S")  # [a-z] only saves time.
PUNCTUATION = "\"'«».,;:¿?¡!()"


def fold(text: str) -> str:
    """Drop case and accents, so that "reunion" equals "Reunión"."""
    if text.isascii():
        return text.lower()
    bare = IGNORED.sub("", unicodedata.normalize("NFKD", text).casefold())
    return LIKE_ASCII.sub(lambda found: anyascii(found[0]).lower() or found[0], bare)


def lower(text: str) -> str:
    """Drop case, but keep the spelling."""
    return unicodedata.normalize("NFC", text).lower()


def tokens(text: str) -> list[str]:
    """Each word, punctuation mark and character of an unspaced script."""
    return TOKEN.findall(text.replace("# ", "#| "))  # A heading is not a #tag.


def spaced(text: str) -> str:
    """The tokens with a space around each, so that looking for " ai " finds a whole word."""
    return f" {' '.join(tokens(text))} "


def keywords(text: str) -> list[str]:
    """The folded words of a query or a title. Signs that mean something stay: c++, #work."""
    apart = "".join(" " if _separates(character) else character for character in text)
    return _trimmed(apart) or _trimmed(text)


def respelled(text: str, folded: list[str]) -> set[str]:
    """The words that folding took from a text, such as "año", and those it added, such as "ano"."""
    if text.isascii():
        return set()
    spelled = tokens(" ".join(set(lower(text).split())))  # Once is enough for each word.
    return {token for token in set(spelled) ^ set(folded) if token[0].isalpha()}


def _separates(character: str) -> bool:
    if character.isascii():
        return character in "[]|"
    return unicodedata.category(character)[0] == "P" and fold(character) not in ("'", "-")


def _trimmed(text: str) -> list[str]:
    return [word for typed in fold(text).split() if (word := typed.strip(PUNCTUATION))]
