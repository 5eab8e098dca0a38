"""Run the programs that a learner would."""

import re
from collections.abc import Sequence
from pathlib import Path

from .. import inspector, toolchains
from ..i18n import Messages
from ..project import Project


def run(t: Messages, argv: Sequence[str | Path], cwd: Path) -> str:
    """Returns its stdout. Raises `Failure`, with the end of its output, if it fails."""
    done = toolchains.run(argv, cwd)
    if done.returncode:
        command = toolchains.shell.line([Path(argv[0]).name, *argv[1:]])
        command = re.sub(r"^python\S* -m mcp_new", "mcp-new", command)
        output = (done.stdout + done.stderr).strip()[-2000:]
        raise t.failure("command_failed", command=command, output=output)
    return done.stdout


def add_test_tools(project: Project) -> None:
    """A Python project is installed without pytest, which `uv run` adds on first use."""
    if project.language == "python":
        toolchains.Python(project).uv("run", "pytest", "--version")


def fetch_inspector(project: Project) -> None:
    """Download the Inspector into npm's cache, and see that it starts."""
    argv = [*toolchains.npx(project), "-y", inspector.pinned(project)]
    run(project.messages("workshop"), [*argv, "--cli", "--help"], project.root)
