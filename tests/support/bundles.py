"""A project's MCPB bundle, made and started as its README and its manifest say."""

import json
import re
import shutil
import zipfile

from filelock import FileLock

from support import run
from support.once import shared_folder


def make_bundle(project):
    command = re.search(r"Claude Desktop \| `(.+)`", (project.root / "README.md").read_text())[1]
    # Two npx processes that download a package at once corrupt it.
    with FileLock(shared_folder() / "mcpb.lock"):
        run(*command.split(), cwd=project.root)
    return project.root / f"dist/{project.slug}.mcpb"


def unpack(bundle, folder):
    """Returns its manifest, and the command that starts it."""
    with zipfile.ZipFile(bundle) as archive:
        archive.extractall(folder)
    manifest = json.loads((folder / "manifest.json").read_bytes())
    config = manifest["server"]["mcp_config"]
    args = [arg.replace("${__dirname}", str(folder)) for arg in config["args"]]
    return manifest, [shutil.which(config["command"]), *args]
