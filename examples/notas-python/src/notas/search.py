"""Search the notes. Their text is cached, and checked against the disk on every search."""

import heapq
import os
import threading
import time
import unicodedata
from typing import NamedTuple

from pydantic import BaseModel

from . import files, notes
from .files import FileError

PUNCTUATION = "\"'“”«».,;:¿?¡!()"
MAX_SKIPPED = 50
CLOCK_TICK_NS = 2_000_000_000  # The coarsest file systems keep time in steps of two seconds.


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


class Cached(NamedTuple):
    version: tuple[int, ...] | None
    title: bytes  # The name and the text, folded. UTF-8 keeps them small.
    body: bytes


_cache: dict[str, Cached] = {}
_lock = threading.Lock()


def search(query: str, limit: int) -> Results:
    """Rank the notes that have every word: by words in the name, then by mentions."""
    typed = {word.strip(PUNCTUATION) for word in notes.fold(query).split()}
    words = [word.encode() for word in typed if word]
    if not words:
        raise FileError("Indica al menos una palabra que buscar.")
    skipped: dict[str, str] = {}
    ranked = []
    with _lock:
        current = _refresh(skipped)
    for name, (_, title, body) in current.items():
        in_title = mentions = 0
        for word in words:
            count, named = body.count(word), title.find(word) >= 0
            if not (count or named):
                break
            in_title += named
            mentions += count
        else:
            ranked.append((-in_title, -mentions, name))
    best = []
    for _, _, name in heapq.nsmallest(limit, ranked):
        try:
            text = notes.read(name)
            best.append(Match(name=name, uri=notes.uri(name), snippet=_snippet(text, words)))
        except FileError as error:  # It changed a moment ago.
            skipped[name] = str(error)
    reasons = [Skipped(name=name, reason=skipped[name]) for name in sorted(skipped)[:MAX_SKIPPED]]
    return Results(results=best, total=len(ranked), skipped=reasons, total_skipped=len(skipped))


def _refresh(skipped: dict[str, str]) -> dict[str, Cached]:
    """Read again only the notes that changed."""
    global _cache
    fresh, now = {}, time.time_ns()
    for name, path in notes.walk(notes.root(), skipped):
        try:
            info = os.stat(path)
            version = (info.st_mtime_ns, info.st_ctime_ns, info.st_size, info.st_ino)
            cached = _cache.get(name)
            if cached is None or cached.version != version:
                title = notes.fold(name.rpartition(".")[0]).encode()
                body = notes.fold(files.read_text(path, name, notes.MAX_BYTES)).encode()
                # A second edit in the same tick would leave the version as it is.
                settled = all(abs(now - moment) > CLOCK_TICK_NS for moment in version[:2])
                cached = Cached(version if settled else None, title, body)
            fresh[name] = cached
        except OSError as error:
            skipped[name] = str(files.explain(error, name))
        except FileError as error:
            skipped[name] = str(error)
    _cache = fresh
    return fresh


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
