"""A small API of tasks to practise on. It listens only on this computer, and saves nothing."""

import json
import time
from collections.abc import Iterator
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread
from typing import Any
from urllib.parse import parse_qsl, urlencode

from . import settings

PAGE_SIZE = 3
CALLS_PER_MINUTE = 60
TITLES = [
    "Water the plants",
    "Book the dentist",
    "Read the API's documentation",
    "Back up the laptop",
]
Answer = tuple[int, Any, dict[str, str]]  # The status, the body and any headers.


class Tasks:
    def __init__(self) -> None:
        self.tasks = [{"id": n, "title": t, "done": n == 1} for n, t in enumerate(TITLES, 1)]
        self.calls: list[float] = []

    def answer(self, method: str, target: str, authorization: str, body: bytes) -> Answer:
        path, _, query = target.partition("?")
        if refusal := self.refusal(authorization):
            return refusal
        if (method, path) == ("GET", "/tasks"):
            return self.page(dict(parse_qsl(query)))
        if (method, path) == ("POST", "/tasks"):
            return self.create(body)
        for task in self.tasks:
            if (method, path) == ("GET", f"/tasks/{task['id']}"):
                return 200, task, {}
        return 404, {"error": "There is no such thing."}, {}

    def refusal(self, authorization: str) -> Answer | None:
        key, challenge = settings.text("PRACTICE_API_KEY"), {"WWW-Authenticate": "Bearer"}
        if key and not authorization:
            return 401, {"error": "Send the key as Authorization: Bearer KEY."}, challenge
        if key and authorization != f"Bearer {key}":
            return 401, {"error": "That key is not valid."}, challenge
        now = time.monotonic()
        self.calls = [each for each in self.calls if each > now - 60]
        if len(self.calls) >= CALLS_PER_MINUTE:
            wait = str(int(self.calls[0] + 61 - now))
            return 429, {"error": "Too many requests."}, {"Retry-After": wait}
        self.calls.append(now)
        return None

    def page(self, query: dict[str, str]) -> Answer:
        page, done = query.get("page", "1"), query.get("done")
        if not page.isdecimal() or int(page) < 1:
            return 400, {"error": "page must be a number from 1."}, {}
        found = [task for task in self.tasks if done in (None, json.dumps(task["done"]))]
        end = int(page) * PAGE_SIZE
        following = urlencode(query | {"page": str(int(page) + 1)})
        link = f'</tasks?{following}>; rel="next"'
        return 200, found[end - PAGE_SIZE : end], {"Link": link} if end < len(found) else {}

    def create(self, body: bytes) -> Answer:
        try:
            title = json.loads(body)["title"].strip()
        except (ValueError, LookupError, TypeError, AttributeError):
            title = ""
        if not title:
            return 422, {"error": "A task needs a title."}, {}
        if any(task["title"] == title for task in self.tasks):
            return 409, {"error": "A task with that title exists."}, {}
        task = {"id": len(self.tasks) + 1, "title": title, "done": False}
        self.tasks.append(task)
        return 201, task, {"Location": f"/tasks/{task['id']}"}


@contextmanager
def serve() -> Iterator[str]:
    """Run the API on a free port, and give its address. API_BASE_URL turns it off."""
    if url := settings.text("API_BASE_URL"):
        yield url
        return
    tasks = Tasks()

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self) -> None:
            sent = self.rfile.read(int(self.headers.get("content-length", 0)))
            authorization = self.headers.get("authorization", "")
            status, body, headers = tasks.answer(self.command, self.path, authorization, sent)
            self.send_response_only(status)
            for name, value in {"Content-Type": "application/json", **headers}.items():
                self.send_header(name, value)
            self.end_headers()
            self.wfile.write(json.dumps(body).encode())

        do_POST = do_PUT = do_PATCH = do_DELETE = do_GET

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        Thread(target=server.serve_forever, args=[0.1], daemon=True).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}"
        finally:
            server.shutdown()
