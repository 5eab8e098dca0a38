"""List and read the Markdown notes in NOTES_DIR. Nothing here knows about MCP."""

import os
import re
import unicodedata
from collections.abc import Iterator
from pathlib import Path
from urllib.parse import quote

from . import files, settings
from .files import FileError

SUFFIXES = (".md", ".markdown")
MAX_BYTES = 5_000_000
MAX_NOTES = 200_000
ACCENTS = re.compile("[\u0300-\u036f]")


def root() -> Path:
    return files.folder("NOTES_DIR", settings.SAMPLES)


def uri(name: str) -> str:
    return "notas://" + quote(name, safe="")


def fold(text: str) -> str:
    """Drop case and accents, so that "reunion" equals "Reunión"."""
    return ACCENTS.sub("", unicodedata.normalize("NFKD", text).casefold())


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
    """A note's text. Case, accents and the suffix may be left out if one note matches."""
    top = root()
    path = files.confine(top, name)
    if not os.path.exists(path) or os.path.isdir(path):
        spellings = {fold(name) + suffix for suffix in ("", *SUFFIXES)}
        matches = {found: real for found, real in walk(top, {}) if fold(found) in spellings}
        if len(matches) > 1:
            options = ", ".join(sorted(matches))
            raise FileError(f"{name} puede ser cualquiera de estas: {options}")
        path = Path(*matches.values()) if matches else path
    if os.path.exists(path) and not path.name.lower().endswith(SUFFIXES):
        raise FileError(f"{name} no es una nota Markdown.")
    return files.read_text(path, name, MAX_BYTES)
