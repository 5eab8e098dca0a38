"""Decide which notes match a query, and in what order."""

import heapq
import math
import re
import zlib
from collections.abc import Iterable
from typing import NamedTuple

from . import markdown, words

TITLE_WEIGHT = 3  # A word in a title or an alias counts as this many mentions.
PART_WEIGHT = 0.2  # And one inside a longer word, as this many.
SATURATION = 1.2  # BM25's k1: each further mention adds less.


class Note(NamedTuple):
    """A note, folded and spaced, ready to search."""

    text: bytes  # The path, aliases, tags and content. UTF-8 keeps them small.
    titles: str  # The title and then each alias, one to a line.
    respelled: str  # A fingerprint of each of words.respelled.
    aliases: tuple[str, ...]
    length: int  # In words, and never zero.


class Term(NamedTuple):
    """A word of the query. With a space at each end, it only matches a whole word."""

    whole: str
    part: str
    whole_bytes: bytes
    part_bytes: bytes


class Hit(NamedTuple):
    name: str
    merits: tuple[int, ...]  # What puts a note before any with less of it. Weightiest first.
    mentions: list[float]  # Of each word of the query.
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
        titles="\n".join(_phrase(title) for title in titles),
        respelled="".join(map(_fingerprint, words.respelled(labels + body, tokens))),
        aliases=tuple(aliases),
        length=len(in_body) + 1,
    )


class Query:
    def __init__(self, typed: str) -> None:
        self.typed, self.title = typed.strip(), _phrase(typed)
        self.words = list(dict.fromkeys(words.keywords(typed)))
        wholes = [words.spaced(word) for word in self.words]
        self.terms = [Term(it, it.strip(), it.encode(), it.strip().encode()) for it in wholes]
        self.quoted = re.findall(r'["“„«「『](.+?)["“”»」』]', typed)
        phrases = map(_phrase, self.quoted or [typed])
        self.phrases = [phrase.encode() for phrase in phrases if phrase not in wholes]
        # A note spells "año" so if folding took that word from it, and "ano" unless it added that.
        folded = words.tokens(words.fold(typed))
        self.spellings = [
            (_fingerprint(token), token not in folded)
            for token in words.tokens(words.lower(typed))
            if token[0].isalpha()
        ]

    def judge(self, name: str, note: Note) -> Hit:
        whole_words = in_title = phrases = spelled = 0
        mentions = []
        for term in self.terms:
            times: float = _count(note.text, term.whole_bytes)
            whole_words += times > 0
            times = times or PART_WEIGHT * _count(note.text, term.part_bytes)
            if term.whole in note.titles:
                in_title += 1
                times += TITLE_WEIGHT
            elif term.part in note.titles:
                times += TITLE_WEIGHT * PART_WEIGHT
            mentions.append(times)
        for phrase in self.phrases:
            phrases += phrase in note.text
        for fingerprint, accented in self.spellings:
            spelled += (fingerprint in note.respelled) == accented
        all_in_title = in_title == len(self.terms)
        named = self._named(name, note) if all_in_title else 0
        quoted = phrases if self.quoted else 0
        merits = (named, quoted, all_in_title, phrases, whole_words, spelled)
        return Hit(name, merits, mentions, note.length)

    def _named(self, name: str, note: Note) -> int:
        """How nearly the query is what the note is called. Its title comes before an alias."""
        if self.title not in note.titles.split("\n"):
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
    parts = list(enumerate(term.part_bytes for term in query.terms))
    having = [0] * len(parts)  # How many notes have each word.
    count = length = 0
    for name, note in notes:
        count += 1
        length += note.length
        found = 0
        for index, part in parts:
            if note.text.find(part) >= 0:
                having[index] += 1
                found += 1
        if found == len(parts):
            complete.append(query.judge(name, note))
        elif found and not complete:
            partial.append(query.judge(name, note)._replace(merits=()))
    rarities = [math.log(1 + (count - number + 0.5) / (number + 0.5)) for number in having]
    best = _best(complete or partial, rarities, length / max(count, 1), limit)
    return [hit.name for hit in best], len(complete)


def _best(hits: list[Hit], rarities: list[float], usual_length: float, limit: int) -> list[Hit]:
    """By merits, then by BM25, then by name."""

    def bm25(hit: Hit) -> float:
        damping = SATURATION * hit.length / usual_length  # b is 1, so only density counts.
        score = 0.0
        for rarity, times in zip(rarities, hit.mentions, strict=True):
            score += rarity * times / (times + damping)
        return round(score * 1e9)  # So that rounding errors break no tie.

    hits.sort(key=lambda hit: hit.name)
    return heapq.nlargest(limit, hits, lambda hit: (hit.merits, bm25(hit)))


def _phrase(text: str) -> str:
    return words.spaced(" ".join(words.keywords(text)))


def _fingerprint(word: str) -> str:
    """One character in place of a word, to save memory. A rare clash only affects the order."""
    return chr(zlib.crc32(word.encode()) % 0xD800)


def _count(text: bytes, needle: bytes) -> int:
    """Unlike bytes.count, it lets two words share the space between them."""
    total, at = 0, -1
    while (at := text.find(needle, at + 1)) >= 0:
        total += 1
    return total
