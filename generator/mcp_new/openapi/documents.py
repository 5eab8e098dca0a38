"""A description's files. Each is read when a $ref needs it, and only from beside the first."""

import os
import time
from pathlib import Path
from typing import Any
from urllib.parse import unquote, urldefrag, urljoin, urlsplit
from urllib.request import url2pathname

from .parsing import parse
from .records import Fault, Json, mapping

MAX_BYTES = 128_000_000  # For all the files together.
MAX_FILES = 10_000
SECONDS = 60  # For each download.


def is_url(source: str) -> bool:
    return source.lower().startswith(("http://", "https://"))


class Documents:
    def __init__(self, source: str) -> None:
        self.room = MAX_BYTES
        self.url = source if is_url(source) else Path(source).resolve().as_uri()
        self.url, content = self._read(self.url, first=True)
        self.root = mapping(parse(content, _shown(self.url)))
        self.loaded: dict[str, Any] = {"": self.root, self.url: self.root}
        self.targets: dict[str, Any] = {}

    def follow(self, node: object) -> Json:
        """The object that a node is or refers to. What stands beside a $ref is kept."""
        found, seen = mapping(node), set()
        while isinstance(reference := found.get("$ref"), str):
            if reference in seen:
                raise Fault("bad_reference", reference)
            seen.add(reference)
            if reference not in self.targets:
                self.targets[reference] = mapping(self._target(reference))
            beside = {key: value for key, value in found.items() if key != "$ref"}
            found = self.targets[reference] | beside if beside else self.targets[reference]
        return found

    def _target(self, reference: str) -> Any:
        try:
            file, pointer = urldefrag(reference)
            node = self._document(file and urljoin(self.url, file))
            if pointer[:1] not in ("", "/"):
                raise LookupError
            for step in unquote(pointer).split("/")[1:]:
                key = step.replace("~1", "/").replace("~0", "~")
                node = node[int(key)] if isinstance(node, list) else node[key]
        except (LookupError, TypeError, ValueError):
            raise Fault("bad_reference", reference.removeprefix(urljoin(self.url, "."))) from None
        return node

    def _document(self, url: str) -> Any:
        if url not in self.loaded:
            try:
                if len(self.loaded) > MAX_FILES:
                    raise Fault("too_large", _shown(url))
                self.loaded[url] = _anchored(parse(self._read(url)[1], _shown(url)), url)
            except Fault as fault:
                self.loaded[url] = fault
        if isinstance(self.loaded[url], Fault):
            raise self.loaded[url]
        return self.loaded[url]

    def _read(self, url: str, *, first: bool = False) -> tuple[str, bytes]:
        """Where the file turned out to be, and its bytes."""
        if is_url(self.url):
            url, content = self._download(url, first)
        else:
            content = self._open(url)
        self.room -= len(content)
        if self.room < 0:
            raise Fault("too_large", _shown(url))
        return url, content

    def _open(self, url: str) -> bytes:
        path = Path(os.path.realpath(_shown(url)))
        if not (url.startswith("file:///") and path.is_relative_to(Path(_shown(self.url)).parent)):
            raise Fault("outside", _shown(url))
        try:
            if not path.is_file():  # Opening a pipe would wait for ever.
                raise FileNotFoundError
            with path.open("rb") as file:
                return file.read(max(self.room, 0) + 1)
        except OSError:
            raise Fault("unreadable", path) from None

    def _download(self, url: str, first: bool) -> tuple[str, bytes]:
        import httpx2

        def check(request: httpx2.Request) -> None:
            if not first and _origin(request.url) != _origin(httpx2.URL(self.url)):
                raise Fault("outside", _shown(str(request.url)))

        content, deadline = bytearray(), time.monotonic() + SECONDS
        client = httpx2.Client(follow_redirects=True, timeout=20, event_hooks={"request": [check]})
        try:
            with client, client.stream("GET", url) as response:
                if not response.is_success:
                    raise Fault("unreadable", f"{_shown(url)} (HTTP {response.status_code})")
                for chunk in response.iter_bytes():
                    content += chunk
                    if len(content) > self.room or time.monotonic() > deadline:
                        raise Fault("too_large", _shown(url))
                return str(response.url), bytes(content)
        except (httpx2.HTTPError, httpx2.InvalidURL) as error:
            raise Fault("unreadable", f"{_shown(url)} ({type(error).__name__})") from None


def _origin(url: Any) -> object:
    return url.scheme, url.host, url.port


def _shown(url: str) -> str:
    """A file's path, or a URL without the parts that may hold a secret."""
    parts = urlsplit(url)
    if parts.scheme == "file":
        return url2pathname(parts.path)
    return f"{parts.scheme}://{parts.netloc.rpartition('@')[2]}{parts.path}"


def _anchored(document: Any, url: str) -> Any:
    """Make each $ref of another file absolute, so that it means the same wherever it is met."""
    nodes = [document]
    while nodes:
        node = nodes.pop()
        if isinstance(node, dict):
            if isinstance(node.get("$ref"), str):
                node["$ref"] = urljoin(url, node["$ref"])
            nodes += node.values()
        elif isinstance(node, list):
            nodes += node
    return document
