"""Over stdio, stdout carries the protocol, and one stray print corrupts it."""

import os
import sys
from typing import TextIO


def guard_stdout() -> TextIO:
    """Return the real stdout. From now on, all else that is written there goes to stderr."""
    sys.stdout.reconfigure(line_buffering=True)  # type: ignore[union-attr]
    wire = os.fdopen(os.dup(1), "w", encoding="utf-8", newline="\n")
    os.dup2(2, 1)
    return wire
