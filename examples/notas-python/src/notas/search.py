"""Search the notes: rank those that match, and show a snippet of the best."""

from pydantic import BaseModel

from . import files, note_cache, notes, parts
from .files import FileError
from .ranking import Query, rank
from .snippets import snippet

MAX_SKIPPED = 50
MAX_SKIPPED_BYTES = 8_000
CLOSEST = "Ninguna nota tiene todas las palabras. Las de closest tienen algunas."
NOTHING = "Ninguna nota tiene alguna de estas palabras."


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
    closest: list[Match] = []
    notice: str = ""


def search(query: str, limit: int) -> Results:
    """The notes that have every word, best first. If there are none, the closest."""
    wanted = Query(query)
    if not wanted.words:
        raise FileError("Indica al menos una palabra que buscar.")
    top = notes.root()
    skipped: dict[str, str] = {}
    with note_cache.lock:
        current = note_cache.each(notes.walk(top, skipped), notes.MAX_BYTES, skipped)
        names, total = rank(wanted, current, limit)
    best = []
    for name in names:
        note_cache.stop_if_cancelled()
        try:
            text = files.read_text(files.confine(top, name), name, notes.MAX_BYTES)
            best.append(Match(name=name, uri=notes.uri(name), snippet=snippet(text, wanted.words)))
        except FileError as error:  # It changed a moment ago.
            skipped[name] = str(error)
    reasons = [Skipped(name=name, reason=skipped[name]) for name in sorted(skipped)[:MAX_SKIPPED]]
    return Results(
        results=best if total else [],
        total=total,
        skipped=parts.fitting(reasons, MAX_SKIPPED_BYTES),
        total_skipped=len(skipped),
        closest=[] if total else best,
        notice="" if total else CLOSEST if best else NOTHING,
    )
