"""A conversation with a server, in which every wait has an end.

    with Session(command(project), "legacy") as session:
        names = [tool["name"] for tool in session.catalog().tools]
        result = session.call_tool("count_words", {"text": "a b"})  # {"content": [...], ...}

Whatever goes wrong raises `Problem`, whose `kind` says what it was. A slow server is one with a
large `start_seconds`. `stderr`, `stdout` and `strays` can still be read after the session ends.
All that a session returns, but for the raw `stdout`, is without the target's secrets.
"""

import queue
import time
from collections.abc import Callable, Collection
from concurrent.futures import Future
from contextlib import suppress
from dataclasses import replace
from typing import TYPE_CHECKING, Self, TypeVar

from . import sdk
from .data import MODERN, Catalog, Era, Json, ListingFault, Progress, ServerInfo
from .problem import Kind, NotModern, Problem
from .process import MAX_MESSAGE_BYTES, Process, Stray
from .targets import START_SECONDS, Endpoint, Target, masked

if TYPE_CHECKING:
    from .client import Connection
    from .direct import Direct

T = TypeVar("T")
# From {"message": ..., "requestedSchema": ...} to {"action": "accept", "content": {...}}, or to
# the action "decline" or "cancel". It runs on the caller's thread, and the clock waits for it.
Elicit = Callable[[Json], Json]

MAX_PAGES = 1000
_METHOD_NOT_FOUND = -32601
# A field of `Catalog`: its capability, its method, the key of its entries, and what names each.
_LISTINGS = {
    "tools": ("tools", "tools/list", "tools", "name"),
    "resources": ("resources", "resources/list", "resources", "uri"),
    "templates": ("resources", "resources/templates/list", "resourceTemplates", "uriTemplate"),
    "prompts": ("prompts", "prompts/list", "prompts", "name"),
}


class Session:
    info: ServerInfo
    start_seconds: float  # Until the handshake ended. The first session also waits for the SDK.
    own_seconds: float  # The part of that in which only the server kept anyone waiting.

    def __init__(
        self,
        target: Target,
        era: Era = "auto",
        *,
        elicit: Elicit | None = None,
        timeout: float = START_SECONDS,
        locale: str = "en",
        on_progress: Callable[[Progress], None] | None = None,
        on_log: Callable[[str], None] | None = None,
        own: bool = False,
    ) -> None:
        """`timeout` is in seconds, for the start and then for each request.

        `on_progress` and `on_log` run on other threads. The log is stderr, and any log messages.
        `own` says that the server is a project's, so the quicker `Direct` may talk to it.
        """
        self._is_direct = own and era == "auto"
        self._on_progress = on_progress
        self._on_log = masked(on_log, target)
        self.target = target
        self.era = era
        self.timeout = timeout
        self._elicit = elicit
        self._locale = locale
        self._process: Process | None = None
        self._connection: Connection | Direct | None = None
        self._events: queue.SimpleQueue[tuple[Json, Future[Json]] | None] = queue.SimpleQueue()

    def __enter__(self) -> Self:
        try:
            self.spawn()
            self.greet()
            self.wait_until_ready()
        except BaseException:
            self.close(patience=0)
            raise
        return self

    def __exit__(self, kind: type[BaseException] | None, *_: object) -> None:
        self.close(patience=0 if kind is KeyboardInterrupt else 2)

    # `with` takes the next three steps. Take them yourself to open several sessions at once.

    def spawn(self) -> None:
        self._started = time.monotonic()
        if not isinstance(self.target, Endpoint):
            try:
                self._process = Process(
                    self.target.argv, self.target.env, self.target.cwd, on_log=self._on_log
                )
            except (OSError, ValueError) as error:
                name = getattr(error, "filename", None) or self.target.argv[0]
                reason = getattr(error, "strerror", None) or error
                raise self._problem("missing", f"{name} ({reason})") from None

    def greet(self) -> None:
        ask = self._ask if self._elicit else None
        progress = self._progress if self._on_progress else None
        if self._is_direct and self._process:
            sdk.load(direct=True)  # The server is starting meanwhile.
            from .direct import Direct

            self._greeted = time.monotonic()
            self._connection = Direct(self._process, ask, progress, self._on_log)
            return
        sdk.load()
        from .client import Connection

        self._greeted = time.monotonic()
        server = self.target if isinstance(self.target, Endpoint) else self._process
        assert server
        if isinstance(server, Endpoint):
            self._started = self._greeted
        mode = "legacy" if self.era == "legacy" else "auto"
        self._connection = Connection(server, mode, ask, progress, self._on_log)

    def wait_until_ready(self) -> None:
        try:
            info = self._wait(self._open.ready, since=self._greeted)
        except NotModern:
            self._is_direct, self.era = False, "legacy"
            self.greet()
            info = self._wait(self._open.ready, since=self._greeted)
        self.info = ServerInfo(*self.target.mask.data(list(vars(info).values())))
        self.start_seconds = self._open.ready_at - self._started
        self.own_seconds = self._open.ready_at - self._greeted
        if self._process and self._process.answered_at:
            self.own_seconds = self._process.answered_at - self._process.asked_at
        if self.era == MODERN and self.info.protocol != MODERN:
            raise self._problem("refused", f"{MODERN} ≠ {self.info.protocol}", _METHOD_NOT_FOUND)

    def close(self, patience: float = 2) -> None:
        connection, self._connection = self._connection, None
        try:
            if self._process:
                self._process.stop(patience)
        finally:
            if connection:
                connection.close()

    @property
    def stderr(self) -> str:
        if isinstance(self.target, Endpoint):
            return self.target.log()
        return self.target.mask.text(self._process.log) if self._process else ""

    @property
    def stdout(self) -> bytes:
        return self._process.stdout if self._process else b""

    @property
    def outlived_stdin(self) -> bool:
        return bool(self._process and self._process.outlived_stdin)

    @property
    def strays(self) -> list[Stray]:
        """The text on stdout that was no message. The session skips it, but not every host does."""
        found = self._process.strays if self._process else []
        return [Stray(self.target.mask.text(each.text), each.glued) for each in found]

    def catalog(self, only: Collection[str] = tuple(_LISTINGS)) -> Catalog:
        """The listings that the server says it has. `only` names fields of `Catalog`."""
        catalog = Catalog()
        for field in only:
            if _LISTINGS[field][0] in self.info.capabilities:
                self._list(field, catalog)
        return catalog

    def call_tool(self, name: str, arguments: Json | None = None) -> Json:
        return self._request("tools/call", name, arguments)

    def read_resource(self, uri: str) -> Json:
        return self._request("resources/read", uri, None)

    def get_prompt(self, name: str, arguments: Json | None = None) -> Json:
        return self._request("prompts/get", name, arguments)

    def _request(self, method: str, name: str, arguments: Json | None) -> Json:
        result = self._wait(self._open.request(method, name, arguments or {}))
        return dict(self.target.mask.data(result, is_error=bool(result.get("isError"))))

    def _list(self, field: str, catalog: Catalog) -> None:
        _, method, key, identity = _LISTINGS[field]
        seen: set[str | None] = set()
        cursor, began = None, time.monotonic()
        while cursor not in seen and len(seen) < MAX_PAGES:
            seen.add(cursor)
            try:
                page = self._wait(self._open.page(method, cursor), since=began)
            except Problem as problem:
                if problem.kind not in ("refused", "http"):
                    raise
                if cursor == "":
                    catalog.false_ends.append(method)
                # One capability covers resources and templates, and many servers have just one.
                elif field in ("tools", "prompts") or problem.code not in (_METHOD_NOT_FOUND, 404):
                    catalog.faults.append(ListingFault(method, "refused", problem.summary))
                return
            violations, entries = self.target.mask.data([page.violations, page.result.get(key)])
            if cursor is None:
                first = entries
            elif cursor == "" and entries == first:  # It meant "" as the end.
                catalog.false_ends.append(method)
                return
            catalog.faults.extend(ListingFault(method, "malformed", v) for v in violations)
            getattr(catalog, field).extend(
                entry
                for entry in (entries if isinstance(entries, list) else [])
                if isinstance(entry, dict) and isinstance(entry.get(identity), str)
            )
            cursor = page.result.get("nextCursor")
            if not isinstance(cursor, str):
                return
        catalog.faults.append(ListingFault(method, "endless", self.target.mask.text(str(cursor))))

    @property
    def _open(self) -> "Connection | Direct":
        if not self._connection:  # An earlier problem ended the session.
            raise self._problem("crashed" if self._process else "unreachable", str(self.target))
        return self._connection

    def _progress(self, progress: Progress) -> None:
        assert self._on_progress
        self._on_progress(replace(progress, message=self.target.mask.text(progress.message)))

    def _ask(self, question: Json) -> Future[Json]:
        answer: Future[Json] = Future()
        self._events.put((question, answer))
        return answer

    def _wait(self, future: Future[T], since: float | None = None) -> T:
        deadline = (since or time.monotonic()) + self.timeout
        future.add_done_callback(lambda _: self._events.put(None))
        exited = False
        while not future.done():
            now = time.monotonic()
            if now > deadline:
                raise self._problem("crashed" if exited else "hung", f"{self.timeout:g}")
            if not exited and self._process and self._process.exit_status is not None:
                # A child of its own may hold stdout open. Wait only for what was already written.
                exited, deadline = True, now + 1
            with suppress(queue.Empty):
                if (event := self._events.get(timeout=0.05)) and self._elicit:
                    question, answer = event
                    reply = self._elicit(self.target.mask.data(question))
                    if answer.set_running_or_notify_cancel():
                        answer.set_result(reply)
                    deadline = time.monotonic() + self.timeout
        if (error := future.exception()) and not isinstance(error, NotModern):
            raise self._problem(*self._open.explain(error)) from None
        return future.result()

    def _problem(self, kind: Kind, detail: str = "", code: int | None = None) -> Problem:
        if self._process and self._process.oversized:
            kind, detail = "malformed", f"stdout > {MAX_MESSAGE_BYTES // 2**20} MiB"
        if kind in ("crashed", "hung"):  # Only then are its log and its exit status complete.
            self.close(patience=2 if kind == "crashed" else 0)
        if kind == "crashed" and self._process:
            code = self._process.exit_status
        detail = self.target.mask.text(detail)
        return Problem(kind, detail, code, self.stderr, locale=self._locale)
