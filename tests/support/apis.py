"""Projects made from OpenAPI descriptions, and a stand-in for their API."""

import json
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from pathlib import Path

from mcp_new.i18n import Messages
from mcp_new.openapi.selection import Selection
from mcp_new.scaffold import openapi

from . import render
from .loopback import QuietHandler, http_server


@dataclass
class Reply:
    body: object = b"{}"  # Bytes, JSON data, or a function that yields bytes.
    status: int = 200
    headers: dict = field(default_factory=dict)


@dataclass
class Seen:
    method: str
    target: str
    headers: dict
    body: bytes


class Mock:
    """Records each request, and gives the replies that are queued, and then {}."""

    def __init__(self):
        self.seen, self.replies, self.url = [], [], ""

    def expect(self, *replies):
        self.seen[:], self.replies[:] = [], replies
        return self.seen


@contextmanager
def mock_api():
    mock = Mock()

    class Handler(QuietHandler):
        def do_GET(self):
            sent = self.rfile.read(int(self.headers.get("content-length", 0)))
            headers = {name.lower(): value for name, value in self.headers.items()}
            mock.seen.append(Seen(self.command, self.path, headers, sent))
            reply = mock.replies.pop(0) if mock.replies else Reply()
            if not reply.status:
                return  # Hang up.
            self.send_response_only(reply.status)
            for name, value in ({"Content-Type": "application/json"} | reply.headers).items():
                self.send_header(name, value)
            self.end_headers()
            body = reply.body
            if not callable(body) and not isinstance(body, bytes):
                body = json.dumps(body).encode()
            with suppress(ConnectionError):
                self.wfile.writelines(body() if callable(body) else [body])

        do_HEAD = do_POST = do_PUT = do_PATCH = do_DELETE = do_GET

    with http_server(Handler) as server:
        mock.url = server.origin
        yield mock


def described(paths, **more):
    return {"openapi": "3.1.0", "info": {"title": "t", "version": "1"}, "paths": paths, **more}


def from_spec(root, spec, wanted=None, **answers):
    """As `create --openapi` does, without a process."""
    found = openapi.first(str(spec), Path(root), wanted or Selection(), Messages("openapi"))
    return render(root, **openapi.answers(found), **answers)


def text_of(result):
    return "\n".join(getattr(part, "text", "") for part in result.content)
