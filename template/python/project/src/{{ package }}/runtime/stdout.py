"""Over stdio, stdout carries the protocol, and one stray print corrupts it."""

import io
import os
import sys
from typing import TextIO


def guard_stdout() -> TextIO:
    """Return the real stdout. From now on, all else that is written there goes to stderr."""
    for stream in (sys.stdout, sys.stderr):  # Hosts read UTF-8, which is not Windows' default.
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="backslashreplace", line_buffering=True)
    wire = os.fdopen(os.dup(1), "w", encoding="utf-8", newline="\n")
    os.dup2(2, 1)
    return wire
