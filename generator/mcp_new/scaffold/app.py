"""`mcp-new add app`: a tool, and the HTML view that a host shows for its result."""

import re
from dataclasses import replace
from pathlib import Path

from ..project import Project
from . import add as components
from .component import describe

_IMPORT = re.compile(rb"(?m)^from mcp\.server import .*\bMCPServer\b.*?(\r?\n)")
_OPTIONS = re.compile(rb"(?m)^( +)\*\*options,(\r?\n)")


def add(project: Project, name: str, description: str = "") -> list[Path]:
    """Returns the files that were written or added to."""
    tool = describe(project, "tool", name, description=description)
    if not tool.has_state or not _ships_views(project):
        raise project.messages("add").failure("update_for_app")
    uri = f"ui://{project.slug}/{tool.name}.html"
    # With no description, the template gives that of its example.
    tool = replace(tool, uri=uri, description=tool.description if description.strip() else "")
    files = components.add(project, tool, part="app")
    return files + (_advertise(project) if project.language == "python" else [])


def _ships_views(project: Project) -> bool:
    """A Python package takes every file beside its code. TypeScript's build must copy a view."""
    builds = project.root.glob("build.mjs")
    return project.language == "python" or any(b"html" in file.read_bytes() for file in builds)


def _advertise(project: Project) -> list[Path]:
    """Python's SDK takes extensions only in the server's constructor. Its owner's list stays."""
    file = project.source_dir / "server.py"
    text = file.read_bytes() if file.is_file() else b""
    if b"extensions" in text or not (_IMPORT.search(text) and _OPTIONS.search(text)):
        return []
    text = _IMPORT.sub(rb"\g<0>from mcp.server.apps import Apps\1", text, count=1)
    file.write_bytes(_OPTIONS.sub(rb"\1extensions=[Apps()],\2\g<0>", text, count=1))
    return [file]
