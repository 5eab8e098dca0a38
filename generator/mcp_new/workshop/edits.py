"""Put a lesson's files in a project. What a learner wrote is saved before it is replaced."""

import difflib
import itertools
import re
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

from ..project import Project
from ..scaffold.index import listed
from . import progress

_TYPESCRIPT_COMPONENT = re.compile(r"(src/(?:tools|resources|prompts))/(\w+)\.ts")


@dataclass(frozen=True)
class Edit:
    name: str
    before: bytes | None
    after: str
    adds_only: bool = False

    def diff(self) -> str:
        lines = (_text(self.before).splitlines(), self.after.splitlines())
        names = (f"a/{self.name}", f"b/{self.name}")
        return "\n".join(difflib.unified_diff(*lines, *names, lineterm=""))


def read(project: Project, name: str) -> str | None:
    content = _bytes(project.root / name)
    return None if content is None else _text(content)


def plan(project: Project, files: Mapping[str, str], *, replace: bool) -> list[Edit]:
    """The edits that bring in `files`. Without `replace`, a file that exists stays as it is."""
    edits, indexes = [], dict[str, str]()
    for name, text in files.items():
        before = _bytes(project.root / name)
        if before is None or (replace and _text(before) != text):
            edits.append(Edit(name, before, text))
        if match := _TYPESCRIPT_COMPONENT.fullmatch(name):
            index, module = f"{match[1]}/index.ts", match[2]
            was = indexes.get(index) or read(project, index) or ""
            if (now := listed(was, module)) != was:
                indexes[index] = now
    return edits + [
        Edit(name, _bytes(project.root / name), text, adds_only=True)
        for name, text in indexes.items()
    ]


def apply(project: Project, edits: list[Edit], ours: Mapping[str, set[str]]) -> list[Path]:
    """Returns the copies that were saved. A text in `ours` is the course's, and needs none."""
    theirs = {
        edit.name: edit.before
        for edit in edits
        if edit.before is not None
        and not edit.adds_only
        and _text(edit.before) not in ours.get(edit.name, ())
    }
    saved = []
    if theirs:
        folders = (progress.folder(project) / "saved" / str(n) for n in itertools.count(1))
        folder = next(folder for folder in folders if not folder.exists())
        saved = [_write(folder / name, content) for name, content in theirs.items()]
    for edit in edits:
        _write(project.root / edit.name, edit.after.encode())
    return saved


def _bytes(path: Path) -> bytes | None:
    return path.read_bytes() if path.exists() else None


def _text(content: bytes | None) -> str:
    return (content or b"").decode("utf-8-sig", "replace").replace("\r\n", "\n")


def _write(path: Path, content: bytes) -> Path:
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(content)
    return path
