"""Search the notes: rank those that match, and show a snippet of the best."""

import bisect
import threading
import unicodedata
from contextlib import suppress

import anyio.from_thread
from pydantic import BaseModel

from . import note_cache, notes
from .files import FileError

PUNCTUATION = "\"'“”«».,;:¿?¡!()"
MAX_SKIPPED = 50

Rank = tuple[int, int, str]  # The best match is the smallest.


class Match(BaseModel):
    name: str
    uri: str
    snippet: str


class Skipped(BaseModel):
    name: str
    reason: str


class Results(BaseModel):
    results: list[Match]
    total: int
    skipped: list[Skipped]
    total_skipped: int


_lock = threading.Lock()  # Searches that ran together would end no sooner, and take more memory.


def search(query: str, limit: int) -> Results:
    """Rank the notes that have every word: by words in the name, then by mentions."""
    typed = {word.strip(PUNCTUATION) for word in notes.fold(query).split()}
    words = [word.encode() for word in typed if word]
    if not words:
        raise FileError("Indica al menos una palabra que buscar.")
    skipped: dict[str, str] = {}
    with _lock:
        _stop_if_cancelled()
        ranked, total = _rank(words, limit, skipped)
    best = []
    for _, _, name in ranked:
        _stop_if_cancelled()
        try:
            text = notes.read(name)
            best.append(Match(name=name, uri=notes.uri(name), snippet=_snippet(text, words)))
        except FileError as error:  # It changed a moment ago.
            skipped[name] = str(error)
    reasons = [Skipped(name=name, reason=skipped[name]) for name in sorted(skipped)[:MAX_SKIPPED]]
    return Results(results=best, total=total, skipped=reasons, total_skipped=len(skipped))


def _rank(words: list[bytes], limit: int, skipped: dict[str, str]) -> tuple[list[Rank], int]:
    """The best matches, in order, and how many there are in all."""
    ranked: list[Rank] = []
    total = 0
    for number, (name, note) in enumerate(note_cache.each(skipped)):
        if number % 50 == 0:
            _stop_if_cancelled()
        in_title = mentions = 0
        for word in words:
            count, named = note.body.count(word), note.title.find(word) >= 0
            if not (count or named):
                break
            in_title += named
            mentions += count
        else:
            total += 1
            bisect.insort(ranked, (-in_title, -mentions, name))
            del ranked[limit:]
    return ranked, total


def _stop_if_cancelled() -> None:
    """A tool that is not async runs in a thread, which only stops if it checks for itself."""
    with suppress(RuntimeError):  # It is not in such a thread, as in a test.
        anyio.from_thread.check_cancelled()


def _snippet(text: str, words: list[bytes]) -> str:
    """About 200 characters around the first match."""
    text = " ".join(unicodedata.normalize("NFC", text).split())
    folded = notes.fold(text)
    ahead = min((at for word in words if (at := folded.find(word.decode())) >= 0), default=0)
    start = 0
    while (ahead := ahead - len(notes.fold(text[start : start + 40]))) > 0:
        start += 40  # Folding changes lengths, so count the way to the match in steps.
    start = max(0, start - 40)
    start = text.rfind(" ", max(0, start - 20), start) + 1 or start
    end = start + 200
    return ("…" if start else "") + text[start:end] + ("…" if end < len(text) else "")
