"""Fill npm's cache for newer versions of Node too.

npm picks the newest version that suits the Node it runs on. A learner with a newer Node than the
instructor's would ask, with no network, for versions that were never downloaded.
"""

import json
import tempfile
from pathlib import Path

from .. import toolchains
from ..project import Project
from . import commands


def passed_over(project: Project, folder: Path) -> set[str]:
    """The newest versions that an installed tree allows, where it has older ones."""
    found = json.loads(_npm(project, folder, "query", ":outdated(in-range)"))
    return {
        f"{package['name']}@{wanted['versions'][-1]}"
        for package in found
        for wanted in package["queryContext"]["outdated"]["inRange"]
    }


def widen(project: Project, *packages: str) -> None:
    """Download these exact versions, and the newest of all that they depend on."""
    pending, done = set(packages), set[str]()
    while pending:
        done.add(package := pending.pop())
        with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as name:
            folder = Path(name)
            (folder / "package.json").write_text("{}", encoding="utf-8")
            _npm(project, folder, "install", "--save-exact", "--ignore-scripts", package)
            pending |= passed_over(project, folder) - done


def _npm(project: Project, folder: Path, *args: str) -> str:
    argv = [toolchains.node_program("npm", project), *args]
    return commands.run(project.messages("workshop"), argv, folder)
