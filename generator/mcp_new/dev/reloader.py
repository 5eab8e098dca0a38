"""Keep a server running that is never older than the last save."""

import asyncio
import os
import re
import time
from collections.abc import AsyncIterator, Awaitable, Callable, Mapping
from contextlib import suppress
from typing import Literal

import anyio
from anyio.abc import TaskGroup

from .. import toolchains
from ..errors import Failure
from ..probe.targets import START_SECONDS
from ..probe.text import log_tail, printable
from ..probe.traces import exceptions_in
from ..project import Project
from ..redaction import Mask, nearby_settings
from .sources import Sources
from .spares import Spares
from .worker import Gone, Worker

Report = Callable[[Literal["log", "done", "warn"], str], None]

DRAIN_SECONDS = 60  # How long a call may keep the next version from a lock or a port.
RETRY_SECONDS = 5  # The cause of a failed start may be elsewhere, such as a database that was down.
# With one of these, it is no use to try again when the old process has gone.
_FAULT_IN_CODE = re.compile(r"\b(Syntax|Indentation|Import|ModuleNotFound|Name|Reference)Error\b")


class Broken(Exception):
    """Why there is no server. `text` adds what its log said, which the terminal has shown."""

    def __init__(self, headline: str, log: str = "") -> None:
        self.headline = headline
        self.text = f"{headline}\n{log}".strip()
        self.since = time.monotonic()


class Reloader:
    """Always call `close`."""

    def __init__(self, project: Project, transport: str, report: Report) -> None:
        self.project = project
        self.t = project.messages("dev")
        self.workers: list[Worker] = []  # The current one, and older ones that still have a call.
        self.url = ""  # The proxy's, over HTTP.
        self._transport = transport
        self._report = report
        self._settings: list[Mapping[str, str]] = []
        self._mask = Mask(os.environ)
        self._sources = Sources(project)
        self._spares = Spares(project, self._sources.libraries, self._log)
        self._outcome: Worker | Broken | None = None  # None until the latest save has been tried.
        self._changed: set[str] = set()
        self._attempt: anyio.CancelScope | None = None
        self._outdated = asyncio.Event()
        self._settled = asyncio.Event()

    async def run(self, greet: Callable[[Worker], Awaitable[None]]) -> None:
        """`greet` returns when a new process is ready, or raises `Gone` or `TimeoutError`."""
        async with anyio.create_task_group() as tasks:
            tasks.start_soon(self._watch)
            while True:
                began, causes, self._changed = time.monotonic(), self._changed, set()
                has_paused = False
                for worker in self.workers:
                    worker.retire()
                with anyio.CancelScope() as self._attempt:
                    if self._sources.suspects:  # To learn whether the author writes them.
                        await anyio.sleep(1)
                        has_paused = True
                    outcome = await self._replace(tasks, greet)
                self._look()
                self._sources.note_start(self._changed, after_pause=has_paused)
                if self._attempt.cancel_called:
                    continue
                self._settle(outcome, causes, time.monotonic() - began)
                await self._outdated.wait()

    async def current(self) -> Worker | Broken:
        """What the files hold at this moment. It waits while that is starting."""
        self._look()
        outcome = self._outcome
        has_crashed = isinstance(outcome, Worker) and outcome.ending.is_set()
        is_due = isinstance(outcome, Broken) and time.monotonic() > outcome.since + RETRY_SECONDS
        if has_crashed or is_due:
            self._outdate()
        while not self._outcome:
            await self._settled.wait()
        return self._outcome

    async def outcomes(self) -> AsyncIterator[Worker | Broken]:
        """The current one, and then that of each reload."""
        last = None
        while True:
            while self._outcome is None or self._outcome is last:
                await self._settled.wait()
            last = self._outcome
            yield last

    def holder(self, call: object) -> Worker | None:
        return next((worker for worker in reversed(self.workers) if call in worker.holds), None)

    def loss(self, worker: Worker) -> Broken:
        """Why a worker that has gone left a call unanswered."""
        status = worker.process.exit_status
        headline = self.t("hung_up") if status is None else self.t("stopped", code=status)
        return Broken(headline, log_tail(self._mask.text(worker.process.log)))

    def close(self) -> None:
        self._spares.close()

    async def _watch(self) -> None:
        async for _ in self._sources.hints():
            self._look()

    def _look(self) -> None:
        if changed := self._sources.changes():
            self._changed |= changed
            self._outdate()

    def _outdate(self) -> None:
        self._outcome = None
        if self._attempt:
            self._attempt.cancel()
        self._outdated.set()

    def _settle(self, outcome: Worker | Broken, causes: set[str], seconds: float) -> None:
        self._outcome = outcome
        self._outdated.clear()
        self._settled.set()
        self._settled = asyncio.Event()
        if isinstance(outcome, Broken):
            self._report("warn", outcome.headline)
        elif causes:
            file = printable(os.path.relpath(min(causes), self.project.root))
            self._report("done", self.t("reloaded", file=file, ms=round(seconds * 1000)))
        # Later, so that their imports do not slow the calls that have been waiting.
        asyncio.get_running_loop().call_later(0.05, self._prepare_spares)

    def _prepare_spares(self) -> None:
        jobs = ["build"] if self.project.language == "typescript" else []
        for job in [*jobs, self._transport] if self._outcome else []:
            with suppress(Failure, OSError):  # The next start will say so.
                self._spares.prepare(job)

    async def _replace(
        self, tasks: TaskGroup, greet: Callable[[Worker], Awaitable[None]]
    ) -> Worker | Broken:
        """An idle server stops first, since its lifespan may hold what the next one needs."""
        try:
            await anyio.to_thread.run_sync(self._build)
            self._sources.follow_build()
            await _until_gone([worker for worker in self.workers if worker.ending.is_set()])
            if busy := list(self.workers):
                try:
                    return await self._start(tasks, greet)
                except Broken as broken:
                    if _FAULT_IN_CODE.search(broken.text):
                        raise
                await self._drain(busy)
            return await self._start(tasks, greet)
        except Broken as broken:
            return broken.with_traceback(None)
        except Failure as failure:
            return Broken(printable(self._mask.text(f"{failure.cause}\n{failure.remedy}")))
        except OSError as error:
            return Broken(self._mask.text(str(error)))

    def _build(self) -> None:
        self._learn_secrets()
        toolchain = toolchains.of(self.project)
        if not toolchain.is_installed():
            self._report("log", self.project.messages("create")("installing"))
            toolchain.install()
        if self.project.language == "typescript":
            process = self._spares.wake("build").process
            status = process.wait(START_SECONDS)
            process.stop()
            if status != 0:
                raise Broken(self.t("no_build"), log_tail(self._mask.text(process.log), 40))

    async def _start(self, tasks: TaskGroup, greet: Callable[[Worker], Awaitable[None]]) -> Worker:
        spare = self._spares.wake(self._transport)
        worker = Worker(spare.process, spare.port)
        self.workers.append(worker)
        tasks.start_soon(self._keep, worker)
        try:
            await greet(worker)
            return worker
        except Gone:
            headline = self.t("no_start")
        except TimeoutError:
            headline = self.t("slow_start", seconds=START_SECONDS)
        except BaseException:  # A newer save has come.
            worker.abort()
            raise
        worker.abort()
        await worker.gone.wait()
        log = self._mask.text(worker.process.log)
        raise Broken(headline, exceptions_in(log) or log_tail(log))

    async def _keep(self, worker: Worker) -> None:
        await worker.live()
        self.workers.remove(worker)
        if worker is self._outcome:
            self._report("warn", self.loss(worker).headline)

    async def _drain(self, busy: list[Worker]) -> None:
        self._report("log", self.t("draining"))
        with anyio.move_on_after(DRAIN_SECONDS):
            await _until_gone(busy)
        for worker in busy:
            worker.ending.set()
        await _until_gone(busy)

    def _learn_secrets(self) -> None:
        """Earlier values stay hidden, as an older process may still repeat them."""
        if new := [s for s in nearby_settings(self.project.root) if s not in self._settings]:
            self._settings += new
            self._mask = Mask(os.environ, *self._settings)

    def _log(self, line: str) -> None:
        for worker in list(self.workers):  # Its own port is gone after the next save.
            line = line.replace(f"http://127.0.0.1:{worker.port}/mcp", self.url)
        self._report("log", printable(self._mask.text(line)))


async def _until_gone(workers: list[Worker]) -> None:
    for worker in workers:
        await worker.gone.wait()
