"""List and read the Markdown notes in NOTES_DIR. Nothing here knows about MCP."""

import functools
import os
from collections.abc import Iterator
from pathlib import Path
from urllib.parse import quote

from . import files, links, note_cache, settings
from .files import FileError
from .words import fold as fold

SUFFIXES = (".md", ".markdown")
MAX_BYTES = 5_000_000
MAX_NOTES = 200_000
MAX_OPTIONS = 20


def root() -> Path:
    return files.folder("NOTES_DIR", settings.SAMPLES)


def uri(name: str) -> str:
    return "notas://" + quote(name, safe="")


def walk(top: Path, skipped: dict[str, str]) -> Iterator[tuple[str, str]]:
    """Yield the name and real path of each note. What must be passed over goes in `skipped`."""
    folders, count = [""], 0
    while folders:
        prefix = folders.pop()
        try:
            entries = list(os.scandir(top / prefix))
        except OSError as error:
            skipped[prefix or "."] = str(files.explain(error, prefix or "NOTES_DIR"))
            continue
        for entry in entries:
            name, is_folder = prefix + entry.name, entry.is_dir(follow_symlinks=False)
            is_note = name.lower().endswith(SUFFIXES)
            if entry.name[0] == "." or not (is_note or is_folder or os.path.isdir(entry)):
                continue
            try:
                name.encode()
                path = str(files.confine(top, name)) if entry.is_symlink() else entry.path
            except UnicodeError:
                shown = os.fsencode(name).decode(errors="replace")
                skipped[shown] = "El nombre del archivo no es Unicode válido."
            except FileError as error:
                skipped[name] = str(error)
            else:
                if is_folder:
                    folders.append(name + "/")
                elif is_note and path.lower().endswith(SUFFIXES):
                    count += 1
                    yield name, path
                elif is_note:
                    skipped[name] = f"{name} no es una nota Markdown."
        if count > MAX_NOTES:
            raise FileError(f"NOTES_DIR tiene más de {MAX_NOTES} notas.")


def names(containing: str = "") -> list[str]:
    part = fold(containing)
    return sorted(name for name, _ in walk(root(), {}) if not part or part in fold(name))


def read(name: str) -> str:
    """A note's whole text. It takes any name that `find` does."""
    return files.read_text(files.confine(root(), find(name)), name, MAX_BYTES)


def find(name: str) -> str:
    """The name of the note that a path, a title, an alias or a [[wikilink]] means."""
    path = files.confine(root(), name)
    is_file = os.path.exists(path) and not os.path.isdir(path)
    if is_file and path.name.lower().endswith(SUFFIXES):
        return name
    all_names = names()
    aliases = functools.cache(_aliases)  # They are inside the notes, so only read if need be.
    if found := links.resolve(name, all_names, aliases):
        if len(found) == 1:
            return found[0]
        options = ", ".join(found[:MAX_OPTIONS]) + ("…" if len(found) > MAX_OPTIONS else "")
        raise FileError(f"{name} puede ser cualquiera de estas: {options}")
    if is_file:
        raise FileError(f"{name} no es una nota Markdown.")
    if options := ", ".join(links.similar(name, all_names, aliases())):
        raise FileError(f"{name} no existe. ¿Buscabas alguna de estas? {options}")
    raise FileError(f"{name} no existe.")


def _aliases() -> list[links.Label]:
    with note_cache.lock:
        current = note_cache.each(walk(root(), {}), MAX_BYTES, {})
        return [(alias, name) for name, note in current for alias in note.aliases]
