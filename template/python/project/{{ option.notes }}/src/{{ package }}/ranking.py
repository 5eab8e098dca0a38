"""Decide which notes match a query, and in what order."""

import heapq
import math
import re
from collections.abc import Iterable
from typing import NamedTuple

from . import markdown, words

TITLE_WEIGHT = 3  # A word in a title or an alias counts as this many mentions.
PART_WEIGHT = 0.2  # And one inside a longer word, as this many.
SATURATION = 1.2  # BM25's k1: each further mention adds less.


class Note(NamedTuple):
    """A note, ready to search. Its text is folded and spaced, and UTF-8 keeps that small."""

    text: bytes  # The path, aliases, tags and content.
    titles: bytes  # The title and then each alias, one to a line.
    respelled: bytes  # See words.respelled.
    aliases: tuple[str, ...]
    length: int  # In words, and never zero.


class Hit(NamedTuple):
    name: str
    merits: tuple[int, ...]
    mentions: tuple[float, ...]  # Of each word of the query.
    length: int


def prepare(name: str, content: str) -> Note:
    aliases, tags = markdown.labels(content)
    titles = [markdown.title(name), *aliases]
    path, hashtags = name.rpartition(".")[0], [f"#{tag}" for tag in tags]
    labels, body = " | ".join([path, *titles, *hashtags, ""]), markdown.without_images(content)
    in_body = words.tokens(words.fold(body))
    tokens = words.tokens(words.fold(labels)) + in_body
    return Note(
        text=f" {' '.join(tokens)} ".encode(),
        titles=b"\n".join(_phrase(title) for title in titles),
        respelled=" ".join(["", *words.respelled(labels + body, tokens), ""]).encode(),
        aliases=tuple(aliases),
        length=len(in_body) + 1,
    )


class Query:
    def __init__(self, typed: str) -> None:
        self.words = list(dict.fromkeys(words.keywords(typed)))
        self.quoted = re.findall(r'["“„«「『](.+?)["“”»」』]', typed)
        self.typed = typed.strip()
        self.title = _phrase(typed)
        self.phrases = [_phrase(text) for text in self.quoted or [typed]]
        self.wholes = [words.spaced(word).encode() for word in self.words]
        self.parts = [whole.strip() for whole in self.wholes]
        # A note spells "año" so if folding took that word from it, and "ano" unless it added that.
        folded = words.tokens(words.fold(typed))
        self.spellings = [
            (f" {token} ".encode(), token not in folded)
            for token in words.tokens(words.lower(typed))
            if token[0].isalpha()
        ]

    def merits(self, name: str, note: Note) -> tuple[int, ...]:
        """What puts one note before another, however often it has the words. Weightiest first."""
        in_title = all(whole in note.titles for whole in self.wholes)
        phrases = sum(phrase in note.text for phrase in self.phrases)
        return (
            self._named(name, note) if in_title else 0,
            phrases if self.quoted else 0,
            in_title,
            phrases,
            sum(whole in note.text for whole in self.wholes),
            sum((token in note.respelled) == accented for token, accented in self.spellings),
        )

    def mentions(self, note: Note) -> tuple[float, ...]:
        return tuple(
            (_count(note.text, whole) or PART_WEIGHT * _count(note.text, part))
            + TITLE_WEIGHT * (1 if whole in note.titles else PART_WEIGHT * (part in note.titles))
            for whole, part in zip(self.wholes, self.parts, strict=True)
        )

    def _named(self, name: str, note: Note) -> int:
        """How nearly the query is what the note is called. Its title comes before an alias."""
        if self.title not in note.titles.split(b"\n"):
            return 0
        titles = [markdown.title(name), *note.aliases]
        spelled = [words.lower(title) == words.lower(self.typed) for title in titles]
        if any(spelled):
            return 3 + spelled[0] + (titles[0] == self.typed)
        return 1 + note.titles.startswith(self.title)


def rank(query: Query, notes: Iterable[tuple[str, Note]], limit: int) -> tuple[list[str], int]:
    """The best notes, and how many have every word. If none has, the best of those with some."""
    complete: list[Hit] = []
    partial: list[Hit] = []
    having = [0] * len(query.parts)  # How many notes have each word.
    parts = list(enumerate(query.parts))
    count = length = 0
    for name, note in notes:
        found = 0
        count += 1
        length += note.length
        for index, part in parts:
            if note.text.find(part) >= 0:
                having[index] += 1
                found += 1
        if found == len(parts):
            complete.append(Hit(name, query.merits(name, note), query.mentions(note), note.length))
        elif found and not complete:
            partial.append(Hit(name, (), query.mentions(note), note.length))
    rarities = [math.log(1 + (count - number + 0.5) / (number + 0.5)) for number in having]

    def order(hit: Hit) -> tuple[list[int], float, str]:
        """By merits, then by BM25. With its b at 1, only how dense the mentions are counts."""
        damping = SATURATION * hit.length * count / length
        weighed = zip(rarities, hit.mentions, strict=True)
        score = sum(rarity * mentions / (mentions + damping) for rarity, mentions in weighed)
        return [-merit for merit in hit.merits], -round(score, 9), hit.name

    return [hit.name for hit in heapq.nsmallest(limit, complete or partial, order)], len(complete)


def _phrase(text: str) -> bytes:
    return words.spaced(" ".join(words.keywords(text))).encode()


def _count(text: bytes, needle: bytes) -> int:
    """Unlike bytes.count, it lets two words share the space between them."""
    total, at = 0, -1
    while (at := text.find(needle, at + 1)) >= 0:
        total += 1
    return total
