"""Write to a project in a way that can be taken back, while its user goes on working in it."""

import os
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from pathlib import Path

from ..project import Project
from .merge import merge, plain
from .plan import Change


@dataclass
class Journal:
    project: Project
    written: list[Change] = field(default_factory=list)

    def write(self, change: Change) -> None:
        path = self.project.root / change.name
        if _read(path) != change.before:
            raise self.project.messages("update").failure("changed_meanwhile", file=change.name)
        with self.watching(path):
            _write(path, change.after)

    @contextmanager
    def watching(self, path: Path) -> Iterator[None]:
        """Record what the block does to a file, even if it does not finish."""
        before = _read(path)
        try:
            yield
        finally:
            if (after := _read(path)) != before:
                name = os.path.relpath(path, self.project.root).replace(os.sep, "/")
                self.written.append(Change(name, before, after))

    def undo(self) -> list[str]:
        """Take back each change. Returns the files where that would cost a later edit."""
        return [change.name for change in reversed(self.written) if not self._undo(change)]

    def _undo(self, change: Change) -> bool:
        path = self.project.root / change.name
        now = _read(path)
        if now == change.after:
            _write(path, change.before)
        elif now != change.before:
            if now is None or change.after is None:
                return False
            merged, conflict = merge(
                change.name, plain(change.after), now, plain(change.before or b"")
            )
            if conflict:
                return False
            _write(path, merged)
        return True


@contextmanager
def applied(
    project: Project, changes: list[Change], warn: Callable[[str], None]
) -> Iterator[Journal]:
    """Write the changes. If the block fails or is interrupted, take back those and no others."""
    journal = Journal(project)
    try:
        for change in changes:
            journal.write(change)
        yield journal
    except BaseException:
        for name in journal.undo():
            warn(project.messages("update")("not_undone", file=name))
        raise


def _read(path: Path) -> bytes | None:
    return path.read_bytes() if path.is_file() else None


def _write(path: Path, content: bytes | None) -> None:
    if content is None:
        path.unlink()
        with suppress(OSError):
            os.removedirs(path.parent)  # Stops at the first folder that still holds something.
    else:
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content)
