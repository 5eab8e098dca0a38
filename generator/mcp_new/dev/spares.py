"""Processes that load the slow libraries before a save, and run the project's code after it.

Each is used once, so no server ever sees an earlier version of the project. What runs is the real
thing: the project's own build.mjs and its output, or its package's entry point.
"""

from collections.abc import Callable
from contextlib import ExitStack
from dataclasses import dataclass
from pathlib import Path

from .. import toolchains
from ..probe.process import Process
from ..probe.targets import command, free_port
from ..project import Project

_SCRIPTS = Path(__file__).with_name("scripts")


@dataclass(frozen=True)
class Spare:
    process: Process
    port: int  # Where it will listen, over HTTP.
    libraries: object  # What was installed when it began.


class Spares:
    """A job is "build", or the transport to serve on. Always call `close`."""

    def __init__(
        self, project: Project, libraries: Callable[[], object], log: Callable[[str], None]
    ) -> None:
        self._project = project
        self._libraries = libraries
        self._log = log
        self._waiting: dict[str, Spare] = {}
        self._started: list[Process] = []

    def prepare(self, job: str) -> None:
        if job not in self._waiting:
            port = free_port()
            address = {"MCP_HOST": "127.0.0.1", "MCP_PORT": str(port)}
            settings = {"MCP_TRANSPORT": "http"} | address if job == "http" else {}
            server = command(self._project, **settings)
            libraries = self._libraries()
            process = Process(self._argv(job), server.env, server.cwd, on_log=self._log)
            self._started = [each for each in self._started if not each.is_stopped] + [process]
            self._waiting[job] = Spare(process, port, libraries)

    def wake(self, job: str) -> Spare:
        spare = self._waiting.get(job)
        if spare and (
            spare.libraries != self._libraries() or spare.process.exit_status is not None
        ):
            self._waiting.pop(job).process.stop()
        self.prepare(job)
        spare = self._waiting.pop(job)
        spare.process.send(b"\n")
        return spare

    def close(self) -> None:
        """End every process that was started. One that is serving may close what it opened."""
        waiting = [spare.process for spare in self._waiting.values()]
        with ExitStack() as stack:  # Each gets its turn, even after a second Ctrl-C.
            for process in self._started:
                stack.callback(process.stop, patience=0 if process in waiting else 2)

    def _argv(self, job: str) -> list[str]:
        project = self._project
        if project.language == "python":
            python = toolchains.of(project).server_file
            return [str(python), "-P", str(_SCRIPTS / "spare.py"), job, str(project.source_dir)]
        node, main = toolchains.of(project).server_argv()
        file = str(project.root / "build.mjs") if job == "build" else main
        return [node, str(_SCRIPTS / "spare.mjs"), job, file]
