"""Keep the notes' text in memory, ready to search, and check it against the disk on every use."""

import os
import time
from collections.abc import Iterator
from dataclasses import dataclass

from . import files, notes
from .files import FileError

MAX_BYTES = 300_000_000  # It fits a 512 MiB container. Further notes are read each time.
OVERHEAD = 600  # About what an entry takes, apart from the note's text.
CLOCK_TICK_NS = 2_000_000_000  # The coarsest file systems keep time in steps of two seconds.


@dataclass(slots=True)
class Note:
    version: tuple[int, ...]
    title: bytes  # The name and the text, folded. UTF-8 keeps them small.
    body: bytes
    last_pass: object = None


_cache: dict[str, Note] = {}
_size = 0


def each(skipped: dict[str, str]) -> Iterator[tuple[str, Note]]:
    """Yield every note as it is now. Only one thread at a time may be doing this."""
    this_pass = object()
    for name, path in notes.walk(notes.root(), skipped):
        try:
            note = _current(name, path)
            note.last_pass = this_pass
            yield name, note
        except OSError as error:
            skipped[name] = str(files.explain(error, name))
        except FileError as error:
            skipped[name] = str(error)
    for name in [name for name, note in _cache.items() if note.last_pass is not this_pass]:
        _forget(name)


def _current(name: str, path: str) -> Note:
    global _size
    now, info = time.time_ns(), os.stat(path)
    version = (info.st_mtime_ns, info.st_ctime_ns, info.st_size, info.st_ino)
    if (note := _cache.get(name)) and note.version == version:
        return note
    _forget(name)
    title = notes.fold(name.rpartition(".")[0]).encode()
    body = notes.fold(files.read_text(path, name, notes.MAX_BYTES)).encode()
    note = Note(version, title, body)
    # A second edit in the same tick would leave the version as it is.
    settled = all(abs(now - moment) > CLOCK_TICK_NS for moment in version[:2])
    if settled and _size + len(body) + OVERHEAD <= MAX_BYTES:
        _cache[name] = note
        _size += len(body) + OVERHEAD
    return note


def _forget(name: str) -> None:
    global _size
    if note := _cache.pop(name, None):
        _size -= len(note.body) + OVERHEAD
