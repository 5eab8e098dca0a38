"""Move the shipped npm lock to the newest versions that the template allows.

Run it before each release and after a change to a dependency: python generator/refresh_npm_lock.py
"""

import json
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import Any

from mcp_new.scaffold.render import render
from mcp_new.source import catalog
from mcp_new.toolchains import npm_lock

SECTIONS = ("dependencies", "devDependencies")


def manifest() -> dict[str, Any]:
    """What any starter or add-on needs. Where two differ, the blank starter decides."""
    root = catalog.installed_root()
    choices = [{"starter": name} for name in catalog.starters(root)]
    choices += [{"starter": "database", "engine": "postgres"}, {"auth": "oauth"}]
    merged: dict[str, Any] = {section: {} for section in SECTIONS}
    for answers in choices:
        with tempfile.TemporaryDirectory() as folder:
            render(root, Path(folder), {"name": "demo", "language": "typescript", **answers})
            found = json.loads(Path(folder, "package.json").read_bytes())
        merged = {key: merged[key] | found[key] for key in SECTIONS}
    return merged | {"name": "demo", "engines": found["engines"]}


def main() -> None:
    wanted = manifest()
    oldest = wanted["engines"]["node"].removeprefix(">=").partition(".")[0]
    if not subprocess.check_output(["node", "--version"], text=True).startswith(f"v{oldest}."):
        sys.exit(f"Run this with Node {oldest}: npm picks versions that suit the Node it runs on.")
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "package.json").write_text(json.dumps(wanted), encoding="utf-8")
        flags = ["--package-lock-only", "--omit-lockfile-registry-resolved", "--prefer-online"]
        subprocess.run(["npm", "install", *flags], cwd=folder, check=True)
        npm_lock.SHIPPED.write_bytes(Path(folder, "package-lock.json").read_bytes())


if __name__ == "__main__":
    main()
