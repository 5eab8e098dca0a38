"""What every language's toolchain can do."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from ..project import Project
from . import shell
from .programs import run


@dataclass(frozen=True)
class Toolchain(ABC):
    project: Project

    @property
    @abstractmethod
    def manifest(self) -> Path: ...

    @property
    @abstractmethod
    def lock_file(self) -> Path:
        """The project's, or its workspace's. It may not exist yet."""

    @abstractmethod
    def typed(self, task: str) -> str:
        """What the user types to `install`, to `test` or, in TypeScript, to `build`."""

    @abstractmethod
    def is_installed(self) -> bool:
        """Whether every dependency that the manifest names is there."""

    @abstractmethod
    def install(self) -> None: ...

    @abstractmethod
    def server_argv(self) -> list[str]:
        """The command that starts the server. It needs neither PATH nor a current folder."""

    @property
    @abstractmethod
    def server_file(self) -> Path:
        """The part of that command that installing or building makes."""

    @abstractmethod
    def format(self, files: Sequence[Path]) -> None: ...

    @abstractmethod
    def install_records(self) -> list[Path]:
        """Files that come, go or change when a package is installed or removed."""

    def built_from(self) -> list[Path]:
        """The files that the last build read, less those of installed packages."""
        return []

    def moved_from(self) -> Path | None:
        """The folder whose code would still run, after the project was copied or moved."""
        return None

    def is_stale(self) -> bool:
        """Whether the server that would start is older than the source."""
        return False

    def build(self) -> None:  # noqa: B027 - only TypeScript has a build
        pass

    def prepare(self) -> None:
        """Install and build, where that has yet to be done."""
        if not self.is_installed():
            self.install()
        if self.is_stale():
            self.build()

    def _finish(self) -> str:
        return shell.chain(shell.line(["cd", self.project.root]), self.typed("install"))

    def _run(self, failure: str, argv: list[str], **env: str) -> None:
        done = run(argv, self.project.root, **env)
        if done.returncode:
            raise self.project.messages("project").failure(
                failure,
                output="\n".join((done.stdout + done.stderr).strip().splitlines()[-20:]),
                command=self._finish(),
            )
