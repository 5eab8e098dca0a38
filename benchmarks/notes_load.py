"""The notes starter over HTTP, when clients leave and when many search at once.

    python benchmarks/notes_load.py [python] [typescript]

It needs Linux, for the kernel's record of peak memory. Exits with 1 if that passes 512 MiB.
"""

import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress
from http.client import HTTPConnection
from pathlib import Path

import psutil
from database_memory import peak_mb
from http_memory import request
from notes_search import write_vault
from wire import MODERN
from workbench import timed

from mcp_new import toolchains
from mcp_new.probe.targets import free_port
from mcp_new.project import Project
from mcp_new.scaffold.create import create

LIMIT_MIB = 512  # As in kubernetes.yaml. Node gives its heap half of a container's memory.


def begin(port: int, query: str) -> HTTPConnection:
    connection = HTTPConnection("127.0.0.1", port, timeout=900)
    connection.request("POST", "/mcp", *request(MODERN, False, "search_notes", query=query))
    return connection


def finish(connection: HTTPConnection) -> None:
    if b'"total"' not in (answer := connection.getresponse().read()):
        raise RuntimeError(f"Wrong answer: {answer!r}")


def health(port: int) -> None:
    connection = HTTPConnection("127.0.0.1", port, timeout=900)
    connection.request("GET", "/health")
    connection.getresponse().read()


@contextmanager
def serving(project: Project, vault: Path) -> Iterator[tuple[int, psutil.Process]]:
    port, argv = free_port(), toolchains.of(project).server_argv()
    (project.root / ".env").write_text(f"MCP_PORT={port}\nNOTES_DIR={vault}\nLOG_LEVEL=error\n")
    if project.language == "typescript":
        argv.insert(1, f"--max-old-space-size={LIMIT_MIB // 2}")
    with subprocess.Popen(argv) as server:
        try:
            while server.poll() is None:
                with suppress(ConnectionError):
                    health(port)
                    break
                time.sleep(0.1)
            yield port, psutil.Process(server.pid)
        finally:
            server.kill()


def abandon(project: Project, vault: Path, query: str) -> None:
    with serving(project, vault) as (port, _):
        finish(begin(port, query))
        clients = [begin(port, query) for _ in range(200)]
        end, waits = time.monotonic() + 1, []
        while time.monotonic() < end:
            waits.append(timed(lambda: health(port)))
        for client in clients:
            client.close()
        after = timed(lambda: finish(begin(port, query)))
    print(f"  200 clients leave: slowest /health {max(waits):,.0f} ms, next search {after:,.0f} ms")


def crowd(project: Project, vault: Path, query: str) -> float:
    with serving(project, vault) as (port, server), ThreadPoolExecutor(60) as threads:
        start, waits = time.monotonic(), []
        calls = [threads.submit(finish, begin(port, query)) for _ in range(60)]
        while not all(call.done() for call in calls):
            waits.append(timed(lambda: health(port)))
            time.sleep(0.2)
        for call in calls:
            call.result()
        peak, seconds = peak_mb(server) * 1000 / 1024, time.monotonic() - start
    print(f"  60 at once: {peak:.0f} MiB, {seconds:.0f} s, slowest /health {max(waits):,.0f} ms")
    return peak


def main() -> int:
    peaks = []
    with tempfile.TemporaryDirectory() as scratch:
        small, large = Path(scratch, "small"), Path(scratch, "large")
        common = write_vault(small, 10_000)[0]
        write_vault(large, 100_000)
        for language in sys.argv[1:] or ["python", "typescript"]:
            answers = {"language": language, "transport": "http"}
            project = create(Path(scratch, language, "notes"), answers)
            toolchains.of(project).prepare()
            print(language)
            abandon(project, small, common)
            peaks.append(crowd(project, large, "ción"))  # Every note has it.
    return int(max(peaks) > LIMIT_MIB)


if __name__ == "__main__":
    sys.exit(main())
