"""A call's progress on one line of the terminal, below whatever the server logs."""

import threading

import typer

from ..probe.data import Progress
from ..probe.text import one_line, printable
from . import output
from .server_views import width

_BAR = 20
_ERASE = "\r\x1b[K"


class StatusLine:
    """Any thread may use it."""

    def __init__(self) -> None:
        self._line = ""
        self._lock = threading.Lock()

    def show(self, progress: Progress) -> None:
        self._draw(one_line(f"{_amount(progress)} {progress.message}", width() - 1))

    def clear(self) -> None:
        self._draw("")

    def log(self, text: str) -> None:
        with self._lock:
            output.note((_ERASE if self._line else "") + printable(text))
            typer.echo(self._line, err=True, nl=False)

    def _draw(self, line: str) -> None:
        with self._lock:
            typer.echo((_ERASE if self._line else "") + line, err=True, nl=False)
            self._line = line


def _amount(progress: Progress) -> str:
    share = progress.done / progress.total if progress.total else -1
    if not 0 <= share <= 1:
        return f"… {progress.done:g}"
    return f"{'█' * round(share * _BAR):░<{_BAR}} {share:.0%}"
