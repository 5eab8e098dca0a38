"""Merge the template's change to one file with the user's."""

import codecs
import json
import tempfile
from difflib import SequenceMatcher
from pathlib import Path
from typing import Any

from .. import git

# In these, neighbouring lines have nothing to do with each other, so changes to both can stand.
_LISTS = ("pyproject.toml", "index.ts", ".gitignore", ".dockerignore", ".env.example", ".env")
_ABSENT = object()


class _Clash(Exception):
    pass


def plain(content: bytes) -> bytes:
    """A file without what an editor or git may add on Windows."""
    return content.removeprefix(codecs.BOM_UTF8).replace(b"\r\n", b"\n")


def merge(
    name: str, base: bytes, ours: bytes, theirs: bytes, *, as_list: bool = False
) -> tuple[bytes, bool]:
    """The merged file, saved as the user saves it, and whether it holds conflict markers.

    `as_list` says that the template's change is to a list, whatever the rest of the file is.
    """
    name = Path(name).name
    merged, conflict = theirs, False
    if plain(ours) not in (base, theirs):
        merged, conflict = _merge_text(name, base, plain(ours), theirs, as_list or name in _LISTS)
    if b"\r\n" in ours:
        merged = merged.replace(b"\n", b"\r\n")
    return (codecs.BOM_UTF8 if ours.startswith(codecs.BOM_UTF8) else b"") + merged, conflict


def _merge_text(
    name: str, base: bytes, ours: bytes, theirs: bytes, as_list: bool
) -> tuple[bytes, bool]:
    with tempfile.TemporaryDirectory() as scratch:
        sides = {"yours": ours, "before": base, "template": theirs}
        for side, content in sides.items():
            Path(scratch, side).write_bytes(content)
        done = git.attempt(Path(scratch), "merge-file", "--stdout", *sides)
    if done.returncode == 0:
        return done.stdout, False
    try:
        if name == "package.json":
            merged = _merge_values(*map(json.loads, (base, ours, theirs)))
            return json.dumps(merged, indent=2, ensure_ascii=False).encode() + b"\n", False
        if as_list:
            return _merge_lines(base, ours, theirs), False
    except (_Clash, ValueError):
        pass
    return done.stdout or ours, True  # git prints nothing for a file that it takes as binary.


def _merge_values(base: Any, ours: Any, theirs: Any) -> Any:
    if ours == base:
        return theirs
    if theirs in (base, ours):
        return ours
    if not all(isinstance(side, dict) for side in (base, ours, theirs)):
        raise _Clash
    merged = {
        key: _merge_values(*(side.get(key, _ABSENT) for side in (base, ours, theirs)))
        for key in ours | theirs
    }
    return {key: value for key, value in merged.items() if value is not _ABSENT}


def _merge_lines(base: bytes, *sides: bytes) -> bytes:
    """Apply both sides' edits, unless they change the same line."""
    lines = base.splitlines()
    edits = {
        (start, end, tuple(side[first:last]))
        for side in map(bytes.splitlines, sides)
        for tag, start, end, first, last in SequenceMatcher(None, lines, side).get_opcodes()
        if tag != "equal"
    }
    merged: list[bytes] = []
    position = 0
    for start, end, replacement in sorted(edits):
        if start < position:
            raise _Clash
        merged += [*lines[position:start], *replacement]
        position = end
    return b"".join(line + b"\n" for line in [*merged, *lines[position:]])
