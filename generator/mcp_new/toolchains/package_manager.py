"""Which package manager a TypeScript project uses, and the workspace that it belongs to."""

import json
import re
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import yaml

from ..i18n import YAML_LOADER

# The files that give each away, its lock file first.
# npm is last: its lock file is often left over from before a project moved to another.
_MARKS = {
    "pnpm": ["pnpm-lock.yaml", "pnpm-workspace.yaml"],
    "yarn": ["yarn.lock"],
    "bun": ["bun.lock", "bun.lockb"],
    "npm": ["package-lock.json"],
}


@dataclass(frozen=True)
class PackageManager:
    name: str
    project: Path
    workspace: Path  # The project itself, unless a workspace lists it.

    @property
    def lock_file(self) -> Path:
        return self.workspace / _MARKS[self.name][0]

    @property
    def install_flags(self) -> list[str]:
        """Install the development tools too, and ask nothing, whatever NODE_ENV and CI say."""
        if self.name == "npm":
            return ["--include=dev", "--no-audit", "--no-fund"]
        if self.name == "pnpm":
            unasked = ["--config.confirm-modules-purge=false", "--config.strict-dep-builds=false"]
            return ["--no-frozen-lockfile", *unasked]
        return []

    def find(self, path: str) -> Path | None:
        """Where Node finds this under node_modules, short of leaving the workspace."""
        for folder in (self.project, *self.project.parents):
            found = folder / "node_modules" / path
            if folder.is_relative_to(self.workspace) and found.exists():
                return found
        return None


def of(project: Path) -> PackageManager:
    workspace = next((above for above in project.parents if _lists(above, project)), project)
    declared = str(manifest(workspace).get("packageManager")).partition("@")[0]
    marked = (name for name in _MARKS if any((workspace / file).exists() for file in _MARKS[name]))
    name = declared if declared in _MARKS else next(marked, "npm")
    return PackageManager(name, project, workspace)


def manifest(folder: Path) -> dict[str, Any]:
    try:
        return dict(json.loads((folder / "package.json").read_bytes()))
    except (OSError, ValueError, TypeError):
        return {}  # The package manager explains a broken one better.


def _lists(folder: Path, project: Path) -> bool:
    """Whether `folder` is a workspace with `project` among its packages."""
    try:
        listed = yaml.load((folder / "pnpm-workspace.yaml").read_bytes(), YAML_LOADER)
    except (OSError, yaml.YAMLError):
        listed = manifest(folder).get("workspaces")
    patterns = listed.get("packages") if isinstance(listed, dict) else listed
    if not isinstance(patterns, list):
        return False
    from pathspec import GitIgnoreSpec

    lines = (re.sub(r"^(!?)(?:\./)?(.*?)/?$", r"\1/\2/package.json", str(p)) for p in patterns)
    return GitIgnoreSpec.from_lines(lines).match_file(project.relative_to(folder) / "package.json")
