"""A server's process: what it writes, and an end that leaves nothing behind."""

import io
import json
import os
import queue
import re
import shutil
import signal
import subprocess
import sys
import threading
import time
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from itertools import count, islice
from pathlib import Path
from typing import IO, Any, cast

import psutil

KEPT_BYTES = 64 * 1024
MAX_MESSAGE_BYTES = 64 * 1024 * 1024
_MAX_STRAYS = 20
_MESSAGE_START = re.compile(r'\{\s*"(?:jsonrpc|id|result|error|method)"')


@dataclass(frozen=True)
class Stray:
    """Text on stdout that is no protocol message."""

    text: str
    glued: bool  # It had no newline, so it spoiled the message that came next.


class Process:
    """Raises `OSError` if the program cannot be started. Always call `stop`."""

    def __init__(
        self,
        argv: Sequence[str],
        env: Mapping[str, str],
        cwd: Path | None,
        *,
        stdio: bool = True,
        on_log: Callable[[str], None] | None = None,
    ) -> None:
        """Without `stdio` the server listens elsewhere, and its stdout is part of its log.

        `on_log` gets each line of the log as it comes, on another thread, and with its secrets.
        """
        self._on_log = on_log
        self.stdout = b""  # Its beginning, as it was written.
        self.strays: list[Stray] = []
        self.oversized = False
        self.outlived_stdin = False  # It had to be ended, though it was given time to exit.
        self.asked_at = self.answered_at = 0.0  # When the first message went, and the first came.
        self._log = b""
        self._messages: queue.Queue[dict[str, Any] | None] = queue.Queue(256)
        self._descendants: set[psutil.Process] = set()
        self._stopping = threading.Event()
        # A group of its own holds the orphans of a crash. Only a stdio server gets one: it would
        # miss the signal of a closed terminal, but it sees its stdin close.
        self._grouped = stdio
        program = argv[0]
        if sys.platform == "win32":  # Only a shell tries npx.cmd for npx.
            program = shutil.which(program, path=env.get("PATH")) or program
        self.started = time.monotonic()
        self._child = subprocess.Popen(
            [program, *argv[1:]],
            env=env,
            cwd=cwd,
            bufsize=0,
            stdin=subprocess.PIPE if stdio else subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE if stdio else subprocess.STDOUT,
            start_new_session=self._grouped,
        )
        self._threads = [_thread(self._watch)]
        self._threads.append(_thread(self._read_log, self._child.stderr or self._child.stdout))
        if stdio:
            self._threads.append(_thread(self._read_messages, self._child.stdout))

    @property
    def log(self) -> str:
        """The end of what it wrote to stderr."""
        return self._log.decode(errors="replace")

    @property
    def exit_status(self) -> int | None:
        return self._child.poll()

    @property
    def is_stopped(self) -> bool:
        return self._stopping.is_set()

    def wait(self, seconds: float) -> int | None:
        """Its exit status, or None if it is still running by then."""
        self._wait(lambda: self.exit_status is not None, seconds)
        return self.exit_status

    def send(self, data: bytes) -> None:
        self.asked_at = self.asked_at or time.monotonic()
        stdin, rest = cast(IO[bytes], self._child.stdin), memoryview(data)
        with suppress(OSError, ValueError):  # It has exited, which the reader reports.
            while rest:
                rest = rest[stdin.write(rest) :]

    def receive(self) -> dict[str, Any] | None:
        """Wait for the next message. None means that there will be no more."""
        while not self._stopping.is_set():
            with suppress(queue.Empty):
                return self._messages.get(timeout=0.1)
        return None

    def stop(self, patience: float = 0) -> None:
        """Close its stdin, give it `patience` seconds to exit, then end it and all it started."""
        if self._stopping.is_set():
            return
        self._stopping.set()
        try:
            self._note_descendants()
            if self._child.stdin:
                self._child.stdin.close()
            self.outlived_stdin = self.wait(patience) is None and patience > 0
            self._signal(kill=False)
            self._wait(self._all_gone, 2)
        finally:  # Also after a second Ctrl-C.
            self._signal(kill=True)
            self._wait(self._all_gone, 2)
        for thread in self._threads:
            thread.join(1)

    def _signal(self, *, kill: bool) -> None:
        for process in list(self._descendants):
            with suppress(psutil.Error):
                process.kill() if kill else process.terminate()
        if sys.platform != "win32" and self._grouped:
            with suppress(OSError):
                os.killpg(self._child.pid, signal.SIGKILL if kill else signal.SIGTERM)
        else:
            self._child.kill() if kill else self._child.terminate()

    def _all_gone(self) -> bool:
        return self.exit_status is not None and not any(map(_lives, list(self._descendants)))

    @staticmethod
    def _wait(done: Callable[[], bool], seconds: float) -> None:
        deadline = time.monotonic() + seconds
        while not done() and time.monotonic() < deadline:
            time.sleep(0.003)

    def _watch(self) -> None:
        """Once a parent has died, nothing says whose children its children were."""
        while not self._stopping.wait(0.25 if time.monotonic() < self.started + 60 else 2):
            self._note_descendants()

    def _note_descendants(self) -> None:
        if self.exit_status is None:
            with suppress(psutil.Error):
                self._descendants.update(psutil.Process(self._child.pid).children(recursive=True))

    def _read_log(self, pipe: IO[bytes]) -> None:
        line = b""
        with pipe:
            while chunk := pipe.read(KEPT_BYTES):
                self._log = (self._log + chunk)[-KEPT_BYTES:]
                if self._on_log:  # Whole lines, so that no secret is cut in two.
                    *lines, line = (line[:KEPT_BYTES] + chunk).split(b"\n")
                    for each in lines:
                        self._on_log(each.decode(errors="replace").rstrip("\r"))
        if self._on_log and line:
            self._on_log(line.decode(errors="replace"))

    def _read_messages(self, pipe: io.RawIOBase) -> None:
        skipped = count()
        with io.BufferedReader(pipe, KEPT_BYTES) as lines:
            while line := lines.readline(MAX_MESSAGE_BYTES + 1):
                self.stdout += line[: KEPT_BYTES - len(self.stdout)]
                if len(line) > MAX_MESSAGE_BYTES:
                    self.oversized = True
                    break
                stray, message = split_line(line.decode(errors="replace"))
                if stray.strip() and len(self.strays) < _MAX_STRAYS:
                    self.strays.append(
                        Stray(stray.rstrip()[:KEPT_BYTES], glued=message is not None)
                    )
                if message:
                    if self.asked_at and not self.answered_at:
                        self.answered_at = time.monotonic()
                    self._deliver(message)
                elif next(skipped) % 100 == 99:  # A flood of text must not starve other threads.
                    time.sleep(0.002)
        self._deliver(None)

    def _deliver(self, message: dict[str, Any] | None) -> None:
        while not self._stopping.is_set():
            with suppress(queue.Full):
                return self._messages.put(message, timeout=0.1)
        return None


def split_line(line: str) -> tuple[str, dict[str, Any] | None]:
    """The stray text that a line of stdout starts with, and the message that it ends with."""
    if '"jsonrpc"' not in line:
        return line, None
    later = (match.start() for match in islice(_MESSAGE_START.finditer(line, 1), 5))
    for start in (0, *later):
        with suppress(ValueError, RecursionError):
            message = json.loads(line[start:])
            if isinstance(message, dict) and "jsonrpc" in message:
                return line[:start], message
    return line, None


def _lives(process: psutil.Process) -> bool:
    try:
        return process.is_running() and process.status() != psutil.STATUS_ZOMBIE
    except psutil.Error:
        return False


def _thread(work: Callable[..., None], *args: object) -> threading.Thread:
    thread = threading.Thread(target=work, args=args, daemon=True)
    thread.start()
    return thread
