"""Run git."""

import os
import shutil
import subprocess
from functools import cache
from pathlib import Path

from .i18n import Messages, user_locale

# A git hook that runs mcp-new sets these, and they would point every command at its repository.
_REDIRECTS = ("GIT_DIR", "GIT_WORK_TREE", "GIT_INDEX_FILE")


def available() -> bool:
    """Without Xcode's tools, macOS has a `git` that only fails."""
    program = shutil.which("git")
    return program is not None and _works(program)


@cache
def _works(program: str) -> bool:
    return subprocess.run([program, "--version"], capture_output=True).returncode == 0


def attempt(
    folder: Path, *args: str | Path, stdin: bytes = b""
) -> subprocess.CompletedProcess[bytes]:
    """Run a command whose exit status the caller judges."""
    if not available():
        raise Messages("project", user_locale()).failure("no_git")
    env = {name: value for name, value in os.environ.items() if name not in _REDIRECTS}
    return subprocess.run(["git", *args], cwd=folder, env=env, input=stdin, capture_output=True)


def succeeds(folder: Path, *args: str | Path) -> bool:
    return attempt(folder, *args).returncode == 0


def run(folder: Path, *args: str | Path, stdin: bytes = b"") -> str:
    done = attempt(folder, *args, stdin=stdin)
    if done.returncode:
        output = done.stderr.decode(errors="replace").strip()
        raise Messages("project", user_locale()).failure("git_failed", output=output)
    return os.fsdecode(done.stdout)


def identity(folder: Path) -> list[str]:
    """The options that let `git commit` work for a user who has set no name."""
    stand_in = ["-c", "user.name=mcp-new", "-c", "user.email=mcp-new@localhost"]
    return [] if succeeds(folder, "var", "GIT_AUTHOR_IDENT") else stand_in
