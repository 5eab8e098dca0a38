"""The SDK's client behind futures and plain data. Import it through `sdk.load`."""

import asyncio
import json
import logging
import time
from collections.abc import AsyncIterator, Awaitable, Callable
from concurrent.futures import Future
from contextlib import ExitStack, asynccontextmanager, suppress
from typing import Any

import anyio
import httpx2
from anyio.from_thread import start_blocking_portal
from mcp import Client, MCPError, types
from mcp.client import ClientRequestContext, MCPMessage, SendNext
from mcp.client.streamable_http import streamable_http_client
from mcp.shared.exceptions import ConnectionClosedError
from mcp.shared.message import SessionMessage
from mcp.shared.uri_template import UriTemplate
from pydantic import ValidationError

from .. import __version__
from .data import Json, Page, Progress, ServerInfo, log_line
from .problem import Kind
from .process import Process
from .targets import Endpoint
from .validation import described

# The SDK would log a server's raw words to the terminal. Its failures also arrive as exceptions.
for _name in ("mcp", "client"):
    logging.getLogger(_name).addHandler(logging.NullHandler())


class Connection:
    """A client on a thread of its own. `ready` gives the outcome of the handshake."""

    def __init__(
        self,
        server: Process | Endpoint,
        mode: str,
        ask: Callable[[Json], Future[Json]] | None,
        on_progress: Callable[[Progress], None] | None = None,
        on_log: Callable[[str], None] | None = None,
    ) -> None:
        self.ready: Future[ServerInfo] = Future()
        self._server = server
        self._ask = ask
        self._on_progress = on_progress
        self._on_log = on_log
        self._results: dict[str, Json] = {}  # The latest of each method, as it was on the wire.
        self._response: httpx2.Response | None = None
        self._stack = ExitStack()
        self._portal = self._stack.enter_context(start_blocking_portal())
        self._portal.start_task_soon(self._hold, mode)

    def close(self) -> None:
        self._portal.call(self._portal.stop, True)
        self._stack.close()

    def page(self, method: str, cursor: str | None) -> Future[Page]:
        """A page of a listing, even one that the SDK rejects: that is the one to look at."""
        client = self._client
        fetchers: dict[str, Callable[..., Awaitable[object]]] = {
            "tools/list": client.list_tools,
            "resources/list": client.list_resources,
            "resources/templates/list": client.list_resource_templates,
            "prompts/list": client.list_prompts,
        }

        async def fetch() -> Page:
            try:
                await fetchers[method](cursor=cursor)
            except ValidationError as error:
                return Page(self._results.get(method, {}), described(error))
            return Page(self._results[method], [])

        return self._portal.start_task_soon(fetch)

    def request(self, method: str, name: str, arguments: Json) -> Future[Json]:
        async def send() -> Json:
            if method == "tools/call":
                progress = self._progress if self._on_progress else None
                await self._client.call_tool(name, arguments, progress_callback=progress)
            elif method == "prompts/get":
                await self._client.get_prompt(name, arguments)
            else:
                await self._client.read_resource(name)
            return self._results[method]

        return self._portal.start_task_soon(send)

    def explain(self, error: BaseException) -> tuple[Kind, str, int | None]:
        """The kind, detail and code of the `Problem` behind a future's exception."""
        while isinstance(error, BaseExceptionGroup):
            error = error.exceptions[0]
        if isinstance(error, ConnectionClosedError | httpx2.HTTPError | httpx2.InvalidURL):
            if isinstance(self._server, Process):
                return "crashed", "", None
            cause = error.__cause__ or error
            return "unreachable", f"{self._server} ({str(cause) or type(cause).__name__})", None
        response = self._response
        # JSON-RPC errors travel with 400 and 404 too, and their own words say more.
        spoke = isinstance(error, MCPError) and error.code not in (-32600, -32601, -32603)
        if response and response.status_code >= 300 and not (spoke and response.status_code == 400):
            return "http", response.reason_phrase, response.status_code
        if isinstance(error, MCPError):
            return "refused", error.message, error.code
        if isinstance(error, ValidationError):
            return "malformed", "; ".join(described(error)), None
        return "malformed", str(error), None

    async def _hold(self, mode: str) -> None:
        server = self._server
        try:
            async with Client(
                _stdio(server) if isinstance(server, Process) else self._http(server),
                mode=mode,
                client_info=types.Implementation(name="mcp-new", version=__version__),
                elicitation_callback=self._elicit if self._ask else None,
                logging_callback=self._log if self._on_log else None,
                log_level="debug" if self._on_log else None,
                middleware=[self._record],
                cache=None,
            ) as self._client:
                self.ready_at = time.monotonic()
                self.ready.set_result(_describe(self._client))
                await anyio.sleep_forever()
        except Exception as error:
            if not self.ready.done():
                self.ready.set_exception(error)

    async def _record(self, message: MCPMessage[Any], call_next: SendNext) -> Json:
        result = await call_next(message)
        self._results[message.method] = result
        return result

    async def _progress(self, progress: float, total: float | None, message: str | None) -> None:
        assert self._on_progress
        self._on_progress(Progress(progress, total, message or ""))

    async def _log(self, params: types.LoggingMessageNotificationParams) -> None:
        assert self._on_log
        self._on_log(log_line(params.level, params.data))

    async def _elicit(
        self, context: ClientRequestContext, params: types.ElicitRequestParams
    ) -> types.ElicitResult:
        assert self._ask
        question = params.model_dump(by_alias=True, mode="json", exclude_none=True)
        return types.ElicitResult.model_validate(await asyncio.wrap_future(self._ask(question)))

    @asynccontextmanager
    async def _http(self, endpoint: Endpoint) -> AsyncIterator[Any]:
        async def note(response: httpx2.Response) -> None:
            if response.request.method == "POST":
                self._response = response

        async with (
            httpx2.AsyncClient(
                headers=dict(endpoint.headers),
                timeout=None,  # The session keeps the time.
                trust_env=not endpoint.is_local,  # A proxy cannot reach this machine's loopback.
                event_hooks={"response": [note]},
            ) as http,
            streamable_http_client(
                endpoint.url, http_client=http, keep_open_on_network_error=True
            ) as streams,
        ):
            yield streams


@asynccontextmanager
async def _stdio(process: Process) -> AsyncIterator[Any]:
    """A transport over a process that is already running, and whose stray output is kept."""
    to_client, incoming = anyio.create_memory_object_stream[SessionMessage | Exception]()
    outgoing, from_client = anyio.create_memory_object_stream[SessionMessage]()

    async def read() -> None:
        with to_client, suppress(anyio.BrokenResourceError):
            while raw := await anyio.to_thread.run_sync(process.receive, abandon_on_cancel=True):
                try:
                    message = types.jsonrpc_message_adapter.validate_python(raw, by_name=False)
                except ValidationError:  # Fail its request now, and not when the time is up.
                    error = types.ErrorData(code=types.PARSE_ERROR, message=json.dumps(raw))
                    asked = raw.get("id") if isinstance(raw.get("id"), int) else None
                    message = types.JSONRPCError(jsonrpc="2.0", id=asked, error=error)
                await to_client.send(SessionMessage(message))

    async def write() -> None:
        with from_client:
            async for item in from_client:
                line = item.message.model_dump_json(by_alias=True, exclude_unset=True) + "\n"
                await anyio.to_thread.run_sync(process.send, line.encode(), abandon_on_cancel=True)

    with incoming, outgoing:
        async with anyio.create_task_group() as tasks:
            tasks.start_soon(read)
            tasks.start_soon(write)
            yield incoming, outgoing
            tasks.cancel_scope.cancel()


def template_variables(template: str) -> list[str]:
    """Raises `ValueError` if the text is no URI template."""
    return list(UriTemplate.parse(template).variable_names)


def expand_template(template: str, values: Json) -> str:
    uri = UriTemplate.parse(template).expand(values)
    return uri if "#" in template else uri.replace("#", "%23")  # {+path} would leave it bare.


def _describe(client: Client) -> ServerInfo:
    info = client.server_info
    return ServerInfo(
        name=info.name if info else "",
        version=info.version if info else "",
        protocol=client.protocol_version,
        capabilities=client.server_capabilities.model_dump(by_alias=True, exclude_none=True),
        instructions=client.instructions or "",
    )
