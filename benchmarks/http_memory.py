"""Does a server's memory stay flat over 50,000 HTTP calls? Exits with 1 if it does not.

python benchmarks/http_memory.py [python] [typescript]
"""

import json
import statistics
import subprocess
import sys
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from http.client import HTTPConnection
from pathlib import Path
from typing import Any

import psutil
from wire import LEGACY, META, MODERN

from mcp_new import toolchains
from mcp_new.probe.targets import free_port
from mcp_new.scaffold.create import create

CALLS, SAMPLES, CONNECTIONS = 50_000, 20, 4
ALLOWED_GROWTH = 1.15  # From the second quarter of the run to the last. The first is warm-up.


def request(
    version: str, progress: bool, tool: str, **arguments: str
) -> tuple[bytes, dict[str, str]]:
    headers = {"Accept": "application/json, text/event-stream", "Content-Type": "application/json"}
    headers["MCP-Protocol-Version"] = version
    meta: dict[str, Any] = {"progressToken": 1} if progress else {}
    if version == MODERN:
        headers |= {"Mcp-Method": "tools/call", "Mcp-Name": tool}
        meta |= META
    params = {"name": tool, "arguments": arguments, "_meta": meta}
    body = {"jsonrpc": "2.0", "id": 1, "method": "tools/call", "params": params}
    return json.dumps(body).encode(), headers


REQUESTS = [
    request(era, progress, "count_words", text="one two")
    for era in (MODERN, LEGACY)
    for progress in (False, True)
]


def call(port: int, count: int) -> None:
    connection = HTTPConnection("127.0.0.1", port, timeout=60)
    for number in range(count):
        connection.request("POST", "/mcp", *REQUESTS[number % len(REQUESTS)])
        answer = connection.getresponse().read()
        if b'"words":2' not in answer:
            raise RuntimeError(f"Wrong answer: {answer!r}")
    connection.close()


def wait_until_serving(port: int) -> None:
    for _ in range(600):
        try:
            return call(port, 1)
        except ConnectionError:
            time.sleep(0.1)
    raise TimeoutError("The server did not start.")


def measure(language: str, folder: Path) -> list[float]:
    """The server's resident megabytes after each batch of calls."""
    toolchain = toolchains.of(create(folder / "demo", {"language": language, "transport": "http"}))
    toolchain.prepare()
    port, sizes = free_port(), []
    (folder / "demo/.env").write_text(f"MCP_PORT={port}\nLOG_LEVEL=warning\n", encoding="utf-8")
    with subprocess.Popen(toolchain.server_argv()) as server, ThreadPoolExecutor() as threads:
        try:
            wait_until_serving(port)
            for _ in range(SAMPLES):
                share = CALLS // SAMPLES // CONNECTIONS
                list(threads.map(call, [port] * CONNECTIONS, [share] * CONNECTIONS))
                sizes.append(psutil.Process(server.pid).memory_info().rss / 2**20)
        finally:
            server.terminate()
    return sizes


def main() -> int:
    worst = 0.0
    for language in sys.argv[1:] or ["python", "typescript"]:
        with tempfile.TemporaryDirectory() as folder:
            sizes = measure(language, Path(folder))
        quarter = SAMPLES // 4
        early, late = sizes[quarter : 2 * quarter], sizes[-quarter:]
        growth = statistics.median(late) / statistics.median(early)
        worst = max(worst, growth)
        print(f"{language}: x{growth:.2f}; MB:", *(f"{size:.0f}" for size in sizes))
    return int(worst > ALLOWED_GROWTH)


if __name__ == "__main__":
    sys.exit(main())
