"""Apply an update's changes to a project, all or nothing."""

import os
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from .. import git, project
from ..project import Project
from .merge import plain
from .plan import Change
from .secrets import ensure_secrets

# An update changes these too, through the install and the token.
_SIDE_EFFECTS = ("uv.lock", "package-lock.json", ".env")


def require_committed(project: Project) -> None:
    """An update must be the only uncommitted change, so that git can show it and undo it."""
    t = project.messages("update")
    if not git.succeeds(project.root, "ls-files", "--error-unmatch", "."):
        raise t.failure("no_repository")
    status = git.run(project.root, "--no-optional-locks", "status", "--short", "--", ".")
    if status:
        raise t.failure("uncommitted", files="\n".join(status.splitlines()[:10]))


@contextmanager
def applied(before: Project, changes: list[Change]) -> Iterator[Project]:
    """Yield the updated project. If the block fails or is interrupted, put every file back."""
    root = before.root
    existing = "\0".join(change.name for change in changes if change.before is not None)
    ignored = git.attempt(root, "check-ignore", "-z", "--stdin", stdin=os.fsencode(existing)).stdout
    if ignored:  # git could not give these back.
        files = "\n".join(f"  {os.fsdecode(name)}" for name in ignored.split(b"\0") if name)
        raise before.messages("update").failure("ignored", files=files)
    undo = {name: _read(root / name) for name in _SIDE_EFFECTS}
    undo |= {change.name: change.before for change in changes}
    try:
        for change in changes:
            _write(root, change.name, change.after)
        after = project.load(root)
        ensure_secrets(after)
        yield after
        _mark_conflicts(root, [change for change in changes if change.conflict])
    except BaseException:
        for name, content in undo.items():
            if _read(root / name) != content:
                _write(root, name, content)
        raise


def _read(path: Path) -> bytes | None:
    return path.read_bytes() if path.is_file() else None


def _write(root: Path, name: str, content: bytes | None) -> None:
    path = root / name
    if content is None:
        path.unlink()
        with suppress(OSError):
            os.removedirs(path.parent)  # Stops at the first folder that still holds something.
    else:
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content)


def _mark_conflicts(root: Path, conflicts: list[Change]) -> None:
    """Record conflicts as a merge would, so that editors offer to resolve them."""
    if not conflicts:
        return
    prefix = git.run(root, "rev-parse", "--show-prefix").removesuffix("\n")
    entries = []
    for change in conflicts:
        assert change.conflict and change.before is not None
        base, theirs = change.conflict
        entries.append(f"0 {'0' * 40}\t{prefix}{change.name}\0")
        for stage, content in enumerate([base, plain(change.before), theirs], 1):
            blob = git.run(root, "hash-object", "-w", "--stdin", stdin=content).strip()
            entries.append(f"100644 {blob} {stage}\t{prefix}{change.name}\0")
    git.run(root, "update-index", "-z", "--index-info", stdin=os.fsencode("".join(entries)))
