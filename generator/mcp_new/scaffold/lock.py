"""Let one command at a time change a project."""

import hashlib
import os
import tempfile
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

from filelock import FileLock, Timeout

from ..project import Project, load


@contextmanager
def locked(project: Project, tell: Callable[[str], None]) -> Iterator[Project]:
    """Wait for any other command to finish, and yield the project as that one left it."""
    # Outside the project, where git would see it. The home folder tells users of one /tmp apart.
    key = hashlib.sha256(os.fsencode(f"{Path.home()}\0{project.root.resolve()}")).hexdigest()
    lock = FileLock(Path(tempfile.gettempdir(), f"mcp-new-{key[:16]}.lock"))
    try:
        lock.acquire(blocking=False)
    except Timeout:
        tell(project.messages("update")("waiting"))
        lock.acquire()
    try:
        yield load(project.root)
    finally:
        lock.release()
