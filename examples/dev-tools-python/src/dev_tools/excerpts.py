"""Read the start of a file or the end of a log, at the same cost for any size."""

import codecs
import os
import re
import stat
from pathlib import Path

from pydantic import BaseModel

from . import files, settings
from .files import FileError
from .runtime.log import hide_values

# What the model may be told about.
ERRORS = (FileError, settings.SettingError)

LOG_LINES = 100
LOG_BYTES = 1_000_000
LOG_CUT = "[Cut: earlier text did not fit.]"
NEWLINE = re.compile(r"\r\n?|\n")


class Excerpt(BaseModel):
    path: str
    text: str
    bytes: int
    truncated: bool


def head(name: str) -> Excerpt:
    """A file in FILES_ROOT, up to FILES_MAX_BYTES."""
    limit = settings.number("FILES_MAX_BYTES", 256_000, 100, 100_000_000)
    path = files.confine(files.folder("FILES_ROOT", settings.SAMPLES), name)
    data, size = _read(path, name, limit, from_end=False)
    truncated = size > limit
    try:  # A cut may fall inside a character. Unless told that it is final, this drops the piece.
        text = codecs.getincrementaldecoder("utf-8-sig")().decode(data, final=not truncated)
    except UnicodeDecodeError:
        text = None
    if text is None or "\0" in text:
        raise FileError(f"{name} is not UTF-8 text.")
    text = hide_values(NEWLINE.sub("\n", text))
    return Excerpt(path=name, text=text, bytes=size, truncated=truncated)


def recent_log() -> str:
    """The last lines of LOG_FILE. One bad byte in a log must not hide the rest."""
    path = settings.path("LOG_FILE", settings.SAMPLES / "app-log.txt")
    data, size = _read(path, "LOG_FILE", LOG_BYTES, from_end=True)
    lines = [line.decode("utf-8-sig", "replace") for line in data.splitlines()[-LOG_LINES - 1 :]]
    lines = [hide_values(line) for line in lines]
    if size > LOG_BYTES and len(lines) <= LOG_LINES:
        return "\n".join([LOG_CUT, *lines])
    return "\n".join(lines[-LOG_LINES:])


def _read(path: Path, name: str, limit: int, *, from_end: bool) -> tuple[bytes, int]:
    """At most `limit` bytes, and the size of the whole file."""
    try:
        info = os.stat(path)
        if not stat.S_ISREG(info.st_mode):  # Opening a pipe would wait for ever.
            raise FileError(f"{name} is not a regular file.")
        with open(path, "rb") as file:
            file.seek(max(0, info.st_size - limit) if from_end else 0)
            return file.read(min(limit, info.st_size)), info.st_size
    except OSError as error:
        raise files.explain(error, name) from error
