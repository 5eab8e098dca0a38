import json
import os
from collections.abc import Iterator
from email import message_from_bytes, policy
from http.server import BaseHTTPRequestHandler, HTTPServer
from threading import Thread
from typing import Any
from urllib.parse import parse_qsl

import pytest

USUAL = {"host", "user-agent", "accept", "content-length", "content-type"}


@pytest.fixture
def sent(monkeypatch: pytest.MonkeyPatch) -> Iterator[list[dict[str, Any]]]:
    """Puts a fake in the API's place, which answers {"ok": true}. These are its requests."""
    requests = []

    class Fake(BaseHTTPRequestHandler):
        def answer(self) -> None:
            path, _, query = self.path.partition("?")
            media = self.headers.get("content-type", "")
            body = self.rfile.read(int(self.headers.get("content-length", 0)))
            headers = {name.lower(): value for name, value in self.headers.items()}
            parts = {
                "query": parse_qsl(query, keep_blank_values=True),
                "headers": {name: headers[name] for name in headers.keys() - USUAL},
            }
            request: dict[str, Any] = {"method": self.command, "path": path}
            request |= {name: part for name, part in parts.items() if part}
            if media:
                request |= {"media": media.partition(";")[0], "body": decoded(media, body)}
            requests.append(request)
            self.wfile.write(b'HTTP/1.0 200 OK\r\n\r\n{"ok": true}')

        do_GET = do_HEAD = do_POST = do_PUT = do_PATCH = do_DELETE = answer
        do_OPTIONS = do_TRACE = answer

    for name in [name for name in os.environ if name.startswith("API_")]:
        monkeypatch.delenv(name)
    with HTTPServer(("127.0.0.1", 0), Fake) as server:
        monkeypatch.setenv("API_BASE_URL", f"http://127.0.0.1:{server.server_port}")
        Thread(target=server.serve_forever, args=[0.01]).start()
        yield requests
        server.shutdown()


def decoded(media: str, body: bytes) -> Any:
    if "json" in media:
        return json.loads(body)
    if media == "application/x-www-form-urlencoded":
        return parse_qsl(body.decode(), keep_blank_values=True)
    if media.startswith("multipart/form-data"):
        head = f"Content-Type: {media}\r\n\r\n".encode()
        parts: Any = message_from_bytes(head + body, policy=policy.HTTP).iter_parts()
        return [
            (part.get_param("name", header="content-disposition"), part.get_payload())
            for part in parts
        ]
    return body.decode()
