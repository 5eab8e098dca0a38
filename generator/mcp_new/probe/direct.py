"""Plain JSON-RPC with a project's own server, which spares a short command the SDK's import.

It speaks only the modern protocol over stdio, one request at a time. `client.py` does all else.
"""

import itertools
import json
import threading
import time
from collections.abc import Callable
from concurrent.futures import Future
from typing import TypeVar

from .. import __version__
from . import validation
from .data import MODERN, PREFIX, Json, Page, Progress, ServerInfo, log_line
from .problem import Kind, NotModern
from .process import Process
from .signatures import mapping, sequence

T = TypeVar("T")
_MAX_ROUNDS = 10  # Of questions in one call, as in the SDKs.


class _Failed(Exception):
    """Its arguments are the kind, detail and code of a `Problem`."""


class Direct:
    """Has the methods of `client.Connection`."""

    def __init__(
        self,
        process: Process,
        ask: Callable[[Json], Future[Json]] | None,
        on_progress: Callable[[Progress], None] | None,
        on_log: Callable[[str], None] | None,
    ) -> None:
        self._process, self._ask = process, ask
        self._on_progress, self._on_log = on_progress, on_log
        self._ids = itertools.count(1)
        self._tools: dict[str, Json] = {}
        self._meta: Json = {
            f"{PREFIX}protocolVersion": MODERN,
            f"{PREFIX}clientInfo": {"name": "mcp-new", "version": __version__},
            f"{PREFIX}clientCapabilities": {"elicitation": {"form": {}, "url": {}}} if ask else {},
        }
        if on_log:
            self._meta[f"{PREFIX}logLevel"] = "debug"
        self.ready = _soon(self._discover)

    def close(self) -> None:
        """A request that still waits ends with the process."""

    def page(self, method: str, cursor: str | None) -> Future[Page]:
        def fetch() -> Page:
            result = self._exchange(method, {} if cursor is None else {"cursor": cursor})
            self._tools |= {
                str(t.get("name")): t for t in map(mapping, sequence(result.get("tools")))
            }
            return Page(result, validation.violations(method, result))

        return _soon(fetch)

    def request(self, method: str, name: str, arguments: Json) -> Future[Json]:
        def send() -> Json:
            if method == "resources/read":
                return self._see_through(method, {"uri": name})
            result = self._see_through(method, {"name": name, "arguments": arguments})
            if method == "tools/call":
                validation.require_output(self._tools.get(name, {}), result)
            return result

        return _soon(send)

    def explain(self, error: BaseException) -> tuple[Kind, str, int | None]:
        return error.args if isinstance(error, _Failed) else ("malformed", str(error), None)

    def _discover(self) -> ServerInfo:
        try:
            result = self._exchange("server/discover", {})
        except _Failed as failure:
            if failure.args[0] == "crashed":
                raise
            result = {}
        if MODERN not in sequence(result.get("supportedVersions")):
            raise NotModern
        self.ready_at = time.monotonic()
        info = mapping(mapping(result.get("_meta")).get(f"{PREFIX}serverInfo"))
        return ServerInfo(
            name=info.get("name", ""),
            version=info.get("version", ""),
            protocol=MODERN,
            capabilities=mapping(result.get("capabilities")),
            instructions=result.get("instructions") or "",
        )

    def _see_through(self, method: str, params: Json) -> Json:
        """Repeat the request with answers, for as long as the server has questions."""
        again: Json = {}
        for _ in range(_MAX_ROUNDS + 1):
            result = self._exchange(method, params | again)
            if faults := validation.violations(method, result):
                raise _Failed("malformed", "; ".join(faults), None)
            if result.get("resultType") != "input_required":
                return result
            again = {"requestState": result["requestState"]} if "requestState" in result else {}
            if asked := mapping(result.get("inputRequests")):
                again["inputResponses"] = {key: self._answer(each) for key, each in asked.items()}
            else:
                time.sleep(0.25)  # It is only not ready yet.
        raise _Failed("malformed", f"input_required > {_MAX_ROUNDS}", None)

    def _answer(self, request: Json) -> Json:
        if request["method"] != "elicitation/create" or not self._ask:
            raise _Failed("refused", f"{request['method']} not supported", -32600)
        return self._ask(request["params"]).result()

    def _exchange(self, method: str, params: Json) -> Json:
        number = next(self._ids)
        meta = self._meta | ({"progressToken": number} if self._on_progress else {})
        request = {"jsonrpc": "2.0", "id": number, "method": method}
        self._process.send(
            f"{json.dumps(request | {'params': params | {'_meta': meta}})}\n".encode()
        )
        while message := self._process.receive():
            if "method" in message:
                self._notice(message["method"], mapping(message.get("params")))
            elif message.get("id") == number:
                if error := mapping(message.get("error")):
                    raise _Failed("refused", str(error.get("message")), error.get("code"))
                return dict(message["result"])
        raise _Failed("crashed", "", None)

    def _notice(self, method: str, params: Json) -> None:
        if method == "notifications/progress" and self._on_progress:
            text = params.get("message") or ""
            self._on_progress(Progress(params["progress"], params.get("total"), text))
        elif method == "notifications/message" and self._on_log:
            self._on_log(log_line(params["level"], params.get("data")))


def _soon(work: Callable[[], T]) -> Future[T]:
    """Unlike an executor's, this thread does not delay the exit while it waits for an answer."""
    future: Future[T] = Future()

    def run() -> None:
        try:
            future.set_result(work())
        except Exception as error:
            future.set_exception(error)

    threading.Thread(target=run, daemon=True).start()
    return future
