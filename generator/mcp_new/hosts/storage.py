"""Replace a config file safely."""

import hashlib
import os
import shutil
import tempfile
from collections.abc import Callable
from contextlib import suppress
from datetime import UTC, datetime
from pathlib import Path

from filelock import FileLock

from ..source.store import FOLDER
from . import config
from .config import Config

KEPT_BACKUPS = 20  # For each host.


def rewrite(planned: Config, name: str, edit: Callable[[Config], bytes | None]) -> Path | None:
    """Change the entry `name`, and return the backup of the file if there was a file."""
    host, path = planned.host, planned.path
    backups = _backups(planned)
    backups.mkdir(parents=True, exist_ok=True, mode=0o700)
    with FileLock(f"{backups}.lock"):
        current = config.read(host, path)  # A running host may have saved the file since.
        if current.entries().get(name) != planned.entries().get(name):
            raise host.t.failure("changed_meanwhile", file=path)
        if current.raw is not None and not os.access(path, os.W_OK):
            raise host.t.failure("read_only", file=path)
        content = edit(current)
        backup = None if current.raw is None else _back_up(current.raw, path.name, backups)
        if not current.entries():
            _replace(_record(current), b"" if current.raw is None else b"=" + current.raw)
        if content is None:
            path.resolve().unlink()
        else:
            _replace(path.resolve(), content)  # Resolved, so that a symlink stays one.
        return backup


def before_entries(file: Config) -> Config | None:
    """The file as it was when `install` gave it its first entry. None if that never happened."""
    record = _record(file)
    if not record.exists():
        return None
    existed, raw = record.read_bytes().partition(b"=")[1:]
    return config.parse(file.host, file.path, raw if existed else None)


def _backups(file: Config) -> Path:
    # Beside the file, a backup could be committed, and it may hold other servers' secrets.
    return Path(FOLDER).expanduser() / "backups" / file.host.id


def _record(file: Config) -> Path:
    """It is empty if there was no file, and else has `=` and the file's content."""
    return _backups(file).with_suffix(".first") / hashlib.sha256(os.fsencode(file.path)).hexdigest()


def _back_up(content: bytes, name: str, folder: Path) -> Path:
    backup = folder / f"{datetime.now(UTC):%Y%m%d-%H%M%S-%f}-{name.lstrip('.')}"
    _replace(backup, content)
    for old in sorted(set(folder.glob("[0-9]*-*-*-*")) - {backup})[: 1 - KEPT_BACKUPS]:
        old.unlink()
    return backup


def _replace(path: Path, content: bytes) -> None:
    """Write atomically. A new file is private; an old one keeps its mode and owner."""
    path.parent.mkdir(parents=True, exist_ok=True)
    descriptor, partial = tempfile.mkstemp(dir=path.parent, prefix=f".{path.name}.")
    try:
        with open(descriptor, "wb") as file:
            file.write(content)
            file.flush()
            os.fsync(descriptor)
        if path.exists():
            if hasattr(os, "chown"):
                with suppress(PermissionError):
                    os.chown(partial, path.stat().st_uid, path.stat().st_gid)
            shutil.copymode(path, partial)
        os.replace(partial, path)
    finally:
        Path(partial).unlink(missing_ok=True)
