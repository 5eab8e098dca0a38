"""How far a learner has come. It is kept in a folder of the project that git ignores."""

import json
import os
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from ..project import Project

FOLDER = ".workshop"
FILE = f"{FOLDER}/progress.json"
VERSION = 1  # Raise it only for a change that an older release would misread.


@dataclass
class Progress:
    """Lessons are named by id. Ids and keys that this release does not know are kept."""

    current: str
    done: list[str] = field(default_factory=list)  # Its check has passed.
    skipped: list[str] = field(default_factory=list)  # `goto` filled in its solution.
    hints: dict[str, int] = field(default_factory=dict)  # How many were shown.
    other: dict[str, Any] = field(default_factory=dict)
    advice: str = ""  # The hint for the step that the last check missed.


def folder(project: Project) -> Path:
    """The workshop's folder. It ignores itself, so that `update` finds a clean tree."""
    path = project.root / FOLDER
    path.mkdir(exist_ok=True)
    if not (path / ".gitignore").exists():
        (path / ".gitignore").write_text("*\n", encoding="utf-8")
    return path


def load(project: Project) -> Progress:
    t, file = project.messages("workshop"), project.root / FILE
    if not file.exists():
        raise t.failure("not_started", root=project.root)
    try:
        saved = dict(json.loads(file.read_text("utf-8-sig")))
        if saved.pop("version") > VERSION:
            raise t.failure("newer_progress", file=file)
        current, done, skipped = saved.pop("current"), saved.pop("done"), saved.pop("skipped")
        hints = {name: max(0, int(count)) for name, count in saved.pop("hints").items()}
        advice = str(saved.pop("advice", ""))
        if all(isinstance(name, str) for name in [current] + done + skipped):
            return Progress(current, done, skipped, hints, saved, advice)
        raise TypeError("current, done, skipped")
    except (ValueError, TypeError, KeyError, AttributeError, OverflowError) as error:
        raise t.failure("bad_progress", file=file, error=error) from None


def save(project: Project, progress: Progress) -> None:
    fields = dict(vars(progress))
    other = fields.pop("other")
    if not progress.advice:
        del fields["advice"]
    partial = folder(project) / f"progress.{os.getpid()}"
    text = json.dumps({"version": VERSION} | fields | other, indent=2)
    partial.write_text(text + "\n", encoding="utf-8")
    partial.replace(project.root / FILE)
