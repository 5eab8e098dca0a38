"""What lets a client take a series of processes for one server."""

import asyncio
import json
import re
from collections.abc import Awaitable, Callable

from ..probe.data import Json
from ..probe.session import MAX_PAGES
from ..probe.signatures import mapping
from . import messages
from .messages import CANCELLED, LISTS, method, params
from .reloader import Reloader
from .worker import Worker

ANSWER_SECONDS = 120  # How long an old process stays for the user to answer its question.


class Setup:
    """What a 2025 client has told the server once, and each new process must be told again."""

    def __init__(self) -> None:
        self.messages: dict[str, Json] = {}

    def note(self, message: Json) -> None:
        name = method(message)
        if name in ("initialize", "notifications/initialized", "logging/setLevel"):
            self.messages[name] = message
        elif name == "resources/subscribe":
            self.messages[f"uri {params(message).get('uri')}"] = message
        elif name == "resources/unsubscribe":
            self.messages.pop(f"uri {params(message).get('uri')}", None)


class Listings:
    """What one client can take the server's lists to be."""

    def __init__(self) -> None:
        self._known: dict[str, list[object]] | None = None

    def miss(self) -> None:
        """There is no server to ask. If there never was, any list will be news."""
        self._known = self._known or {}

    async def changed(self, ask: Callable[[Json], Awaitable[Json]], like: Json) -> list[str]:
        """Which of tools, prompts and resources differ from the last time."""
        before = self._known
        self.miss()
        self._known = now = {name: await _entries(ask, name, like) for name in LISTS}
        different = (name for name in LISTS if before is not None and before.get(name) != now[name])
        return list(dict.fromkeys(LISTS[name][0] for name in different))


async def _entries(ask: Callable[[Json], Awaitable[Json]], name: str, like: Json) -> list[object]:
    pages: list[object] = []
    cursor: Json = {}
    while len(pages) < MAX_PAGES:
        result = mapping((await ask(messages.request(name, like, **cursor))).get("result"))
        pages.append(result.get(LISTS[name][1]))
        if not result.get("nextCursor"):
            break
        cursor = {"cursor": result["nextCursor"]}
    return pages


def signed(worker: Worker, message: Json) -> Json:
    """A worker's message, such that the client's answer to it finds the way back."""
    if messages.is_request(message):  # Each process counts its ids from the start.
        return message | {"id": _signed_id(worker, message["id"])}
    if method(message) == CANCELLED:
        request_id = _signed_id(worker, params(message).get("requestId"))
        return message | {"params": params(message) | {"requestId": request_id}}
    if state := mapping(message.get("result")).get("requestState"):  # Only it can unseal this.
        worker.hold(question := {"requestState": state})
        asyncio.get_running_loop().call_later(ANSWER_SECONDS, worker.release, question)
    return message


def continued(reloader: Reloader, message: Json) -> tuple[Worker, Json] | None:
    """If a client's message answers a worker's question: that worker, and what to send it."""
    if messages.is_reply(message):
        signature = re.fullmatch(r"(\d+):(.+)", str(message["id"]))
        for worker in reloader.workers:
            if signature and signature[1] == str(worker.number):
                return worker, message | {"id": json.loads(signature[2])}
    question = {"requestState": params(message).get("requestState")}
    if asker := reloader.holder(question):
        asyncio.get_running_loop().call_soon(asker.release, question)  # The call holds it by then.
        return asker, message
    return None


def _signed_id(worker: Worker, request_id: object) -> str:
    return f"{worker.number}:{messages.key(request_id)}"
