"""Run each query in a child process, and kill it if it takes too long or is cancelled."""

import asyncio
import json
import os
import re
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path
from subprocess import PIPE, Popen
from typing import Any

from . import settings

MAX_CHILDREN = 8
CHILD = [sys.executable, "-I", "-S", str(Path(__file__).with_name("sqlite_child.py"))]
OTHER_KINDS = re.compile(r"^(postgres)?[\w+]*://|\.([ct]sv|xls.?|ods)$", re.I)
REFUSALS = {
    "missing": "The file set in DATABASE_PATH does not exist.",
    "not_file": "DATABASE_PATH is not a file that can be read.",
    "not_text": "The script set in DATABASE_PATH is not UTF-8 text.",
    "not_sqlite": "DATABASE_PATH must be a SQLite file. MySQL, CSV and Excel are not supported.",
    "is_postgres": "DATABASE_PATH is a URL. Run: mcp-new update --set engine=postgres",
    "regexp": "REGEXP is not available. Use LIKE or GLOB.",
    "read_only": "Refused. The database is read-only, so send a statement that only reads.",
    "one_statement": "Send one statement at a time.",
    "placeholder": "Write the values in the SQL. There is nothing to fill a placeholder with.",
    "memory": "The query needs too much memory. Ask for less.",
    "busy": "The database kept changing. Try again.",
    "crashed": "The query ended without an answer.",
}

_idle: list[Popen[bytes]] = []
_slots = asyncio.Semaphore(MAX_CHILDREN)
_threads = ThreadPoolExecutor(MAX_CHILDREN)


class DatabaseError(Exception):
    """The message is safe to show to the model, and helps it to correct itself."""


async def run(sql: str, parameters: list[str], max_rows: int, max_bytes: int) -> dict[str, Any]:
    """The `columns` and `rows` of one statement, and the limit that `cut` them, if any."""
    seconds = settings.number("DATABASE_TIMEOUT", 10, 1, 3600)
    limits = {"rows": max_rows, "bytes": max_bytes, "seconds": seconds}
    request = {"path": _path(), "sql": sql, "parameters": parameters, **limits}
    async with _slots:
        child = _take()
        try:
            async with asyncio.timeout(seconds):
                reply = await asyncio.wrap_future(_threads.submit(_exchange, child, request))
        except TimeoutError:
            raise DatabaseError(f"Stopped after {seconds} s. Simplify the query.") from None
        else:
            _idle.append(child)
        finally:
            if child not in _idle:
                child.kill()
    if "columns" not in reply:
        raise DatabaseError(reply.get("error") or REFUSALS[reply["refused"]])
    return reply


def _path() -> str:
    if other := OTHER_KINDS.search(settings.text("DATABASE_PATH")):
        raise DatabaseError(REFUSALS["is_postgres" if other[1] else "not_sqlite"])
    path = settings.path("DATABASE_PATH", settings.SAMPLES / "shop.sql")
    if not os.path.isfile(path):
        raise DatabaseError(REFUSALS["not_file" if os.path.exists(path) else "missing"])
    return os.path.realpath(path)


def _take() -> Popen[bytes]:
    while _idle:
        if (child := _idle.pop()).poll() is None:
            return child
    return Popen(CHILD, stdin=PIPE, stdout=PIPE)


def _exchange(child: Popen[bytes], request: dict[str, Any]) -> dict[str, Any]:
    assert child.stdin and child.stdout
    with suppress(OSError, ValueError):
        child.stdin.write(json.dumps(request).encode() + b"\n")
        child.stdin.flush()
        return dict(json.loads(child.stdout.readline()))
    child.kill()
    child.communicate()  # Closes its pipes, and collects it.
    return {"refused": "crashed"}
