"""Run the programs that a learner would."""

import os
import re
import subprocess
from collections.abc import Sequence
from pathlib import Path

from .. import inspector, toolchains
from ..i18n import Messages
from ..project import Project


def run(t: Messages, argv: Sequence[str | Path], cwd: Path, **env: str) -> str:
    """Returns its stdout. Raises `Failure`, with the end of its output, if it fails."""
    inherited = {name: value for name, value in os.environ.items() if name != "VIRTUAL_ENV"}
    done = subprocess.run(
        argv,
        cwd=cwd,
        env=inherited | env,
        stdin=subprocess.DEVNULL,
        capture_output=True,
        encoding="utf-8",
        errors="replace",
    )
    if done.returncode:
        command = toolchains.shell_line([Path(argv[0]).name, *argv[1:]])
        command = re.sub(r"^python\S* -m mcp_new", "mcp-new", command)
        output = (done.stdout + done.stderr).strip()[-2000:]
        raise t.failure("command_failed", command=command, output=output)
    return done.stdout


def add_test_tools(project: Project) -> None:
    """A Python project is installed without pytest, which `uv run` adds on first use."""
    if project.language == "python":
        argv = [toolchains.uv(), "run", "pytest", "--version"]
        environment = str(project.root / ".venv")
        run(project.messages("workshop"), argv, project.root, UV_PROJECT_ENVIRONMENT=environment)


def fetch_inspector(project: Project) -> None:
    """Download the Inspector into npm's cache, and see that it starts."""
    argv = [toolchains.node_program("npx", project), "-y", inspector.pinned(project)]
    run(project.messages("workshop"), [*argv, "--cli", "--help"], project.root)
