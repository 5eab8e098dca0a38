"""The files that a running server depends on, and when one of them changes."""

import os
from collections.abc import AsyncIterator, Iterable
from contextlib import suppress
from pathlib import Path

import watchfiles

from .. import toolchains
from ..project import Project

Snapshot = dict[str, tuple[int, ...]]

_CODE = (".py", ".ts", ".mts", ".cts", ".tsx", ".js", ".mjs", ".cjs", ".jsx")
# What editors and running servers leave beside the code.
_LEFT_BEHIND = ("~", "#", ".swp", ".tmp", ".log", ".lock", ".pid", ".db", ".sqlite", ".sqlite3")
_JOURNALS = ("-journal", "-wal", "-shm")


class Sources:
    def __init__(self, project: Project) -> None:
        self._project = project
        self._toolchain = toolchains.of(project)
        self._folder = project.root / "src"
        self._outside: list[Path] = []
        self._written: set[str] = set()  # By the server itself.
        self.suspects: set[str] = set()  # These may be: they changed while it was starting.
        self._seen = self._snapshot()

    def changes(self) -> set[str]:
        """The files that differ from the last time that this was asked."""
        now, before = self._snapshot(), self._seen
        self._seen = now
        return {name for name, _ in now.items() ^ before.items()} - self._written

    def libraries(self) -> Snapshot:
        """This differs after any install."""
        return _stamps(self._toolchain.install_records())

    def follow_build(self) -> None:
        """Watch what the build read from outside src/ too, such as a workspace's other packages."""
        read = self._toolchain.built_from()
        self._outside = [file for file in read if not file.is_relative_to(self._folder)]
        self._seen = _stamps(self._outside) | self._seen

    def note_start(self, changed: set[str], *, after_pause: bool) -> None:
        """A file that rests while no server runs, and changes in each start, is the server's."""
        inside = str(self._folder)
        data = {name for name in changed if name.startswith(inside) and not name.endswith(_CODE)}
        if after_pause:
            self._written |= data & self.suspects
        self.suspects = data - self._written

    async def hints(self) -> AsyncIterator[object]:
        """Yield at once after a save in src/, and twice a second for the other files."""
        # Not the whole project: its dependencies could use up the system's watches.
        async for hint in watchfiles.awatch(
            self._folder, step=20, debounce=200, rust_timeout=500, yield_on_timeout=True
        ):
            yield hint

    def _snapshot(self) -> Snapshot:
        root = self._project.root
        files = [self._toolchain.manifest, *self._outside]
        files += [root / name for name in (".env", "build.mjs", "tsconfig.json")]
        for folder, folders, names in os.walk(self._folder, followlinks=True):
            folders[:] = [name for name in folders if name[0] != "." and name != "__pycache__"]
            kept = (name for name in names if not name.endswith(_LEFT_BEHIND + _JOURNALS))
            files += [Path(folder, name) for name in kept if name[0] != "."]
        stamps, manifest = _stamps(files), str(self._toolchain.manifest)
        installed = hash(frozenset(self.libraries().items()))  # It counts as part of the manifest.
        return stamps | {manifest: (*stamps.get(manifest, ()), installed)}


def _stamps(files: Iterable[Path]) -> Snapshot:
    stamps: Snapshot = {}
    for file in files:
        with suppress(OSError):
            status = file.stat()
            stamps[str(file)] = (status.st_mtime_ns, status.st_size, status.st_ino)
    return stamps
