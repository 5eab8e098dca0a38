"""Find a program, run it, and write its command line."""

import os
import shlex
import shutil
import subprocess
from collections.abc import Sequence
from pathlib import Path

from ..project import Project


def shell_line(argv: Sequence[str | Path]) -> str:
    """A command as the user would type it on this system."""
    words = [str(word) for word in argv]
    return subprocess.list2cmdline(words) if os.name == "nt" else shlex.join(words)


def uv() -> str:
    """The uv that comes with mcp-new."""
    from uv import find_uv_bin

    return find_uv_bin()


def node_program(name: str, project: Project) -> str:
    """The path of node, npm or npx."""
    if path := shutil.which(name):
        return os.path.abspath(path)
    raise project.messages("project").failure("no_node", name=name)


def run(argv: Sequence[str | Path], cwd: Path, **env: str) -> subprocess.CompletedProcess[str]:
    """Run it with no input and outside the active virtual environment, and keep its output."""
    inherited = {name: value for name, value in os.environ.items() if name != "VIRTUAL_ENV"}
    return subprocess.run(
        argv,
        cwd=cwd,
        env=inherited | env,
        stdin=subprocess.DEVNULL,
        capture_output=True,
        encoding="utf-8",
        errors="replace",
    )
