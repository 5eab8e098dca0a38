"""Identify a copy of the template. The build hook runs this too, so it imports no sibling."""

import hashlib
import json
import os
import subprocess
from pathlib import Path
from typing import TypedDict

STAMP = "origin.json"
BUNDLE = "template.bundle"
PATHS = ("copier.yml", "template")
_LITTER = ("__pycache__", ".DS_Store")


class Stamp(TypedDict):
    digest: str  # Of the template's files. It is true however they were obtained.
    head: str  # The commit that was checked out, or "".
    exact: bool  # Whether the files are those of `head`.
    changed: str  # The last commit that changed the template, or "".
    history: list[str]  # `head` and all its ancestors, or nothing if some are missing.


def template_files(root: Path) -> list[str]:
    paths = [root / PATHS[0], *(root / PATHS[1]).rglob("*")]
    names = [path.relative_to(root) for path in paths if path.is_file()]
    return [name.as_posix() for name in names if not any(part in _LITTER for part in name.parts)]


def describe(root: Path) -> Stamp:
    """The stamp of a checkout, an unpacked sdist or a plain source archive."""
    digest = _digest({name: _blob_id(root / name) for name in template_files(root)})
    if (root / STAMP).is_file():
        saved: Stamp = json.loads((root / STAMP).read_bytes())
        saved["exact"] &= saved["digest"] == digest
        saved["digest"] = digest
        return saved
    # Without its own .git, git would answer for whichever repository the folder lies in.
    head = _git(root, "rev-parse", "--verify", "HEAD") if (root / ".git").exists() else ""
    if not head:
        return Stamp(digest=digest, head="", exact=False, changed="", history=[])
    whole = _git(root, "rev-parse", "--is-shallow-repository") == "false"
    history = _git(root, "rev-list", head).split() if whole else []
    changed = _git(root, "rev-list", "-1", head, "--", *PATHS)
    exact = digest_at(root, head) == digest
    return Stamp(digest=digest, head=head, exact=exact, changed=changed, history=history)


def digest_at(repository: Path, commit: str) -> str:
    rows = _git(repository, "ls-tree", "-rz", commit, "--", *PATHS).split("\0")
    entries = (row.split("\t", 1) for row in rows if row)
    return _digest({name: details.split()[2] for details, name in entries})


def bundle(root: Path, scratch: Path) -> Path | None:
    """A git bundle of the history: the one that was shipped, or a new one in `scratch`."""
    if (root / BUNDLE).is_file():
        return root / BUNDLE
    _git(root, "bundle", "create", str(scratch / BUNDLE), "HEAD")
    return scratch / BUNDLE if (scratch / BUNDLE).is_file() else None


def _blob_id(path: Path) -> str:
    content = path.read_bytes()
    return hashlib.sha1(b"blob %d\0%b" % (len(content), content)).hexdigest()


def _digest(blobs: dict[str, str]) -> str:
    return hashlib.sha256(json.dumps(blobs, sort_keys=True).encode()).hexdigest()[:32]


def _git(folder: Path, *args: str) -> str:
    """What git prints, or nothing if it fails or is not installed."""
    env = {k: v for k, v in os.environ.items() if k not in ("GIT_DIR", "GIT_WORK_TREE")}
    try:
        done = subprocess.run(["git", *args], cwd=folder, env=env, capture_output=True, check=True)
    except (OSError, subprocess.CalledProcessError):
        return ""
    return done.stdout.decode().strip()
