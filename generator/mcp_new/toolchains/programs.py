"""Find a program and run it."""

import os
import shutil
import subprocess
from collections.abc import Sequence
from pathlib import Path

from ..project import Project


def uv() -> str:
    """The uv that comes with mcp-new."""
    from uv import find_uv_bin

    return find_uv_bin()


def node_program(name: str, project: Project) -> str:
    """The path of node, npm or npx."""
    if path := shutil.which(name):
        return os.path.abspath(path)
    raise project.messages("project").failure("no_node", name=name)


def npx(project: Project) -> list[str]:
    """The command for npx. On Windows that is a batch file, which reads & and % in arguments."""
    program = node_program("npx", project)
    if not program.lower().endswith(".cmd"):
        return [program]
    node = run([node_program("node", project), "-p", "process.execPath"], project.root)
    path = Path(node.stdout.strip())  # Past any version manager's shim.
    return [str(path), str(path.parent / "node_modules/npm/bin/npx-cli.js")]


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
