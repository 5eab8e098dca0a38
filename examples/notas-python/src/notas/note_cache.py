"""Keep the notes' text in memory, ready to search, and check it against the disk on every use."""

import os
import threading
import time
from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass

import anyio.from_thread

from . import files
from .files import FileError
from .ranking import Note, prepare

MAX_BYTES = 330_000_000  # It fits a 512 MiB container. Further notes are read each time.
OVERHEAD = 600  # About what an entry takes, apart from the note's text.
CLOCK_TICK_NS = 2_000_000_000  # The coarsest file systems keep time in steps of two seconds.


@dataclass(slots=True)
class Entry:
    note: Note
    version: tuple[int, ...]
    last_pass: object = None


lock = threading.Lock()  # Passes that ran together would end no sooner, and take more memory.
_cache: dict[str, Entry] = {}
_size = 0


def each(
    paths: Iterable[tuple[str, str]], limit: int, skipped: dict[str, str]
) -> Iterator[tuple[str, Note]]:
    """Yield every note as it is now, if it has at most `limit` bytes. Hold `lock` meanwhile."""
    this_pass = object()
    for number, (name, path) in enumerate(paths):
        if number % 50 == 0:
            stop_if_cancelled()
        try:
            info = os.stat(path)
            version = (info.st_mtime_ns, info.st_ctime_ns, info.st_size, info.st_ino)
            entry = _cache.get(name)
            if not entry or entry.version != version:
                entry = _load(name, path, limit, version)
            entry.last_pass = this_pass
            yield name, entry.note
        except OSError as error:
            skipped[name] = str(files.explain(error, name))
        except FileError as error:
            skipped[name] = str(error)
    for name in [name for name, entry in _cache.items() if entry.last_pass is not this_pass]:
        _forget(name)


def stop_if_cancelled() -> None:
    """A tool that is not async runs in a thread, which only stops if it checks for itself."""
    with suppress(RuntimeError):  # It is not in such a thread, as in a test.
        anyio.from_thread.check_cancelled()


def _load(name: str, path: str, limit: int, version: tuple[int, ...]) -> Entry:
    global _size
    _forget(name)
    # A second edit in the same tick would leave the version as it is.
    settled = all(abs(time.time_ns() - moment) > CLOCK_TICK_NS for moment in version[:2])
    entry = Entry(prepare(name, files.read_text(path, name, limit)), version)
    if settled and _size + _cost(entry.note) <= MAX_BYTES:
        _cache[name] = entry
        _size += _cost(entry.note)
    return entry


def _forget(name: str) -> None:
    global _size
    if entry := _cache.pop(name, None):
        _size -= _cost(entry.note)


def _cost(note: Note) -> int:
    return len(note.text) + 2 * len(note.respelled) + 4 * len(note.titles) + OVERHEAD
