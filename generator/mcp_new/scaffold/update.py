"""What an update asks of git, and tells it."""

import os
from pathlib import Path

from .. import git
from ..project import Project
from .merge import plain
from .plan import Change


def require_committed(project: Project) -> None:
    """An update must be the only uncommitted change, so that git can show it and undo it."""
    t = project.messages("update")
    if not git.succeeds(project.root, "ls-files", "--error-unmatch", "."):
        raise t.failure("no_repository")
    status = git.run(project.root, "--no-optional-locks", "status", "--short", "--", ".")
    if status:
        raise t.failure("uncommitted", files="\n".join(status.splitlines()[:10]))


def require_not_ignored(project: Project, changes: list[Change]) -> None:
    """git could not give an ignored file back, and it may hold what a diff must not show."""
    existing = "\0".join(change.name for change in changes if change.before is not None)
    found = git.attempt(project.root, "check-ignore", "-z", "--stdin", stdin=os.fsencode(existing))
    if names := [os.fsdecode(name) for name in found.stdout.split(b"\0") if name]:
        files = "\n".join(f"  {name}" for name in names)
        raise project.messages("update").failure("ignored", files=files)


def mark_conflicts(root: Path, conflicts: list[Change]) -> None:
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
