"""A stand-in for the practice API, with answers that no solution can know, and its own key."""

import json
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, HTTPServer
from threading import Thread
from typing import Any


class StandIn(HTTPServer):
    def __init__(self, key: str, routes: Mapping[str, Any]) -> None:
        """A route is a path's status and body. Without them, the connection is dropped."""
        super().__init__(("127.0.0.1", 0), _Handler)
        self.key = key
        self.routes = routes
        self.complaint = ""  # What was wrong with the last request, as the key of a message.
        self.request_line = ""

    @property
    def settings(self) -> dict[str, str]:
        url = f"http://127.0.0.1:{self.server_port}"
        return {"API_BASE_URL": url, "API_TOKEN": self.key, "no_proxy": "127.0.0.1"}


class _Handler(BaseHTTPRequestHandler):
    server: StandIn

    def do_GET(self) -> None:
        api, path = self.server, self.path.partition("?")[0]
        api.request_line, api.complaint = f"{self.command} {path}", ""
        route = api.routes.get(path)
        if self.headers.get("Authorization") != f"Bearer {api.key}":
            api.complaint = "api_wrong_key" if "Authorization" in self.headers else "api_no_key"
            route = 401, {"error": "Unauthorized"}
        elif self.command != "GET" or path not in api.routes:
            api.complaint, route = "api_wrong_path", (404, {"error": "Not Found"})
        if route:
            status, body = route
            self.send_response_only(status)
            self.send_header("Content-Type", "application/json")
            self.end_headers()
            self.wfile.write(json.dumps(body).encode())

    do_POST = do_GET


@contextmanager
def serving(key: str, routes: Mapping[str, Any]) -> Iterator[StandIn]:
    with StandIn(key, routes) as api:
        Thread(target=api.serve_forever, args=[0.02], daemon=True).start()
        try:
            yield api
        finally:
            api.shutdown()
