"""Serve a project through a proxy that replaces the server's process after each save."""

import sys
from collections.abc import Sequence
from pathlib import Path

from ..project import Project


def argv(project: Project, *options: str) -> list[str]:
    """The command for `mcp-new dev`. It needs no current folder, and ends with the project's."""
    command = [sys.executable, "-P", "-m", "mcp_new", "dev"]
    return [*command, *options, "--project", str(project.root)]


def project_of(words: Sequence[str]) -> Path | None:
    """The project's folder, if `argv` made this command."""
    is_dev = list(words[1:5]) == ["-P", "-m", "mcp_new", "dev"] and words[-2] == "--project"
    return Path(words[-1]) if is_dev else None
