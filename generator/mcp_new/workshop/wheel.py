"""A wheel of this very mcp-new, which is on no package index."""

import base64
import csv
import hashlib
import io
import zipfile
from importlib.metadata import distribution
from pathlib import Path

from .. import __version__, toolchains
from ..i18n import Messages
from ..source.catalog import installed_root
from . import commands

# What an installer adds. Some of it names paths on this computer.
_INSTALLER_FILES = {"RECORD", "INSTALLER", "REQUESTED", "direct_url.json", "uv_cache.json"}


def write(folder: Path, t: Messages) -> Path:
    root = installed_root()
    if (root / "pyproject.toml").exists():  # It runs from a checkout.
        argv = [toolchains.uv(), "build", "--wheel", "--no-create-gitignore", "--out-dir"]
        commands.run(t, [*argv, folder], root)
        return next(folder.glob("*.whl"))

    wheel = folder / f"mcp_new-{__version__}-py3-none-any.whl"
    record_name = f"mcp_new-{__version__}.dist-info/RECORD"
    record = io.StringIO()
    rows = csv.writer(record, lineterminator="\n")
    with zipfile.ZipFile(wheel, "w", zipfile.ZIP_DEFLATED) as archive:
        for file in distribution("mcp-new").files or []:
            is_added = file.parent.suffix == ".dist-info" and file.name in _INSTALLER_FILES
            if file.parts[0].startswith("mcp_new") and not is_added and file.suffix != ".pyc":
                content = file.read_binary()
                archive.writestr(file.as_posix(), content)
                digest = base64.urlsafe_b64encode(hashlib.sha256(content).digest()).rstrip(b"=")
                rows.writerow([file.as_posix(), f"sha256={digest.decode()}", len(content)])
        rows.writerow([record_name, "", ""])
        archive.writestr(record_name, record.getvalue())
    return wheel
