"""Read files from one folder, and from nowhere else."""

import errno
import os
import stat
from pathlib import Path

from . import settings


class FileError(Exception):
    """The message is safe to show to the model: it holds no path of this machine."""


def folder(setting: str, default: Path) -> Path:
    """The real path of the folder that a setting names."""
    try:
        root = settings.path(setting, default)
    except settings.SettingError as error:
        raise FileError(str(error)) from error
    if not os.path.isdir(root):
        raise FileError(f"The folder set in {setting} does not exist.")
    return root.resolve()


def confine(root: Path, name: str) -> Path:
    """The real path of `name`. It must be inside `root`, and not hidden, even through links."""
    if "\0" in name:
        raise FileError(f"{name} does not exist.")
    path = Path(os.path.normpath(root / name))
    for resolve in (os.fspath, os.path.realpath):  # Judge the text before touching the disk.
        path = Path(resolve(path))
        if not path.is_relative_to(root):
            raise FileError(f"{name} is outside the folder.")
        if any(part.startswith(".") for part in path.parts[len(root.parts) :]):
            raise FileError(f"{name} is hidden.")
    return path


def read_text(path: str | Path, name: str, limit: int) -> str:
    """The text of a path that is known to be confined. Errors call it `name`."""
    try:
        info = os.stat(path)
        if not stat.S_ISREG(info.st_mode):  # Opening a pipe would wait for ever.
            raise FileError(f"{name} is not a regular file.")
        if info.st_size > limit:
            raise FileError(f"{name} is larger than {limit} bytes.")
        with open(path, encoding="utf-8-sig") as file:
            text = file.read(limit)
    except UnicodeDecodeError as error:
        raise FileError(f"{name} is not UTF-8 text.") from error
    except OSError as error:
        raise explain(error, name) from error
    if "\0" in text:
        raise FileError(f"{name} is not UTF-8 text.")
    return text


def explain(error: OSError, name: str) -> FileError:
    """The system's error, without the full path that its own message holds."""
    if isinstance(error, FileNotFoundError | NotADirectoryError):
        return FileError(f"{name} does not exist.")
    code = errno.errorcode.get(error.errno or 0)
    return FileError(f"{name} cannot be opened ({code}).")
