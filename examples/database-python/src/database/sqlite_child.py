"""The process that runs SQL. It reads one request a line, and answers with one line.

SQLite cannot be interrupted in the middle of a step, but a process can always be killed.
This file runs as a script, with nothing but the standard library.
"""

import json
import math
import os
import queue
import re
import signal
import sqlite3
import sys
import threading
from collections.abc import Iterable
from contextlib import closing
from pathlib import Path
from typing import Any
from urllib.parse import quote

Message = dict[str, Any]

MAX_VALUE_BYTES = 100_000_000
MAX_HEAP_BYTES = 500_000_000
PREVIEW_BYTES = 1000
BLOB_PREVIEW_BYTES = 64
COMPACT = json.JSONEncoder(ensure_ascii=False, separators=(",", ":"))
# A PRAGMA with no argument only reports, except for these.
ACTING_PRAGMAS = re.compile("optimize|wal_checkpoint|incremental_vacuum", re.I)
# A PRAGMA with an argument sets something, except for these.
ASKING_PRAGMAS = re.compile(r"(table|index|foreign_key|integrity|quick)_(x?info|list|check)", re.I)
COMMENTS = r"--[^\n]*|/\*.*?(?:\*/|$)"
QUOTED = re.compile(COMMENTS + r"""|'[^']*'|`[^`]*`|\[[^]]*]|"((?:[^"]|"")*)["]""", re.S)
# How the driver and SQLite word what sqlite_pool.py explains.
REFUSALS = {
    "one_statement": "You can only execute one|the query contains a null",
    "placeholder": "Incorrect number of bindings",
    "regexp": "(?i)(no such|not authorized to use) function: regexp",
    "read_only": "not authorized|authorization denied|attempt to write",
}


class Refused(Exception):
    """Holds the key of a message in sqlite_pool.py."""


def authorize(action: int, name: str | None, argument: str | None, *_: object) -> int:
    """SQLite asks this as it compiles. A read-only connection still lets ATTACH make files."""
    denied = action == sqlite3.SQLITE_ATTACH  # VACUUM INTO attaches too.
    if action == sqlite3.SQLITE_PRAGMA and name:
        sets = argument is not None and not ASKING_PRAGMAS.fullmatch(name)
        denied = sets or bool(ACTING_PRAGMAS.fullmatch(name))
    if action == sqlite3.SQLITE_FUNCTION:
        denied = argument == "regexp"  # Where a build has one, it must match the whole text.
    return sqlite3.SQLITE_DENY if denied else sqlite3.SQLITE_OK


def run(request: Message, immutable: bool) -> Message:
    path = Path(request["path"])
    is_script = path.suffix.lower() == ".sql"
    # Not as_uri(), which makes a host of a network share's name, and SQLite refuses that.
    file = f"file:{quote(bytes(path), safe='')}?mode=ro&immutable={immutable:d}"
    uri = ":memory:" if is_script else file
    wait = request["seconds"] / 2  # For a writer's lock, with time left to say so.
    with closing(sqlite3.connect(uri, wait, uri=True, isolation_level=None)) as db:
        db.text_factory = lambda data: data.decode(errors="replace")
        db.setlimit(sqlite3.SQLITE_LIMIT_LENGTH, MAX_VALUE_BYTES)
        db.execute(f"PRAGMA hard_heap_limit = {MAX_HEAP_BYTES}")
        if is_script:
            db.executescript(path.read_text(encoding="utf-8-sig"))
        db.execute("PRAGMA query_only = ON")
        db.set_authorizer(authorize)
        sql = request["sql"].rstrip("; \t\r\n")
        check_names(db, sql)
        cursor = db.execute(sql, request["parameters"])
        if not cursor.description:
            raise Refused("read_only")
        columns = [column[0] for column in cursor.description]
        # An immutable connection has no journal, so it would misreport the file's mode.
        if immutable and columns == ["journal_mode"] and "pragma" in sql.lower():
            return {"columns": columns, "rows": [["wal"]], "cut": None}
        return collect(columns, cursor, request["rows"], request["bytes"])


def check_names(db: sqlite3.Connection, sql: str) -> None:
    """SQLite takes a misspelt "name" for a string. In backticks it is the error it should be."""

    def requote(match: re.Match[str]) -> str:
        if match[1] is None:
            return match[0]
        return "`" + match[1].replace('""', '"').replace("`", "``") + "`"

    if (strict := QUOTED.sub(requote, sql)) != sql:
        try:
            db.execute(f"EXPLAIN {strict}")
        except sqlite3.Error as error:
            if str(error).startswith("no such column"):
                raise


def collect(columns: list[str], source: Iterable[Any], max_rows: int, max_bytes: int) -> Message:
    """Take rows one at a time, so that memory does not grow with the table."""
    rows: list[list[object]] = []
    cut, crowded = None, False
    room = whole = max_bytes - size(columns)
    for values in source:
        if len(rows) == max_rows:
            cut = "rows"
            break
        row = [encode(value, max_bytes) for value in values]
        row = short_blobs(row) if crowded else row
        if (taken := size(row)) > whole:  # It would not fit even alone.
            preview = min(PREVIEW_BYTES, max_bytes // (8 * len(columns)))
            row, cut = [encode(value, preview) for value in values], "bytes"
            taken = size(row)
        rows.append(row)
        room -= taken
        if room < 0 and not crowded:  # More rows are worth more than whole BLOBs.
            rows, cut, crowded = [short_blobs(row) for row in rows], "bytes", True
            room = whole - sum(map(size, rows))
        if room < 0:
            rows.pop()
            break
    return {"columns": columns, "rows": rows, "cut": cut}


def short_blobs(row: list[object]) -> list[object]:
    def short(blob: Message) -> Message:
        start, length = blob["value"][: 2 * BLOB_PREVIEW_BYTES], len(blob["value"]) // 2
        cut = {"value": start, "cut": True, "bytes": blob.get("bytes", length)}
        return blob | cut if length > BLOB_PREVIEW_BYTES else blob

    return [short(v) if isinstance(v, dict) and v["type"] == "blob" else v for v in row]


def encode(value: object, limit: int) -> object:
    """The value itself if JSON holds it exactly. Otherwise, an object that says what it is."""
    if isinstance(value, int) and abs(value) >= 2**53:
        return {"type": "integer", "value": str(value)}
    if isinstance(value, float) and math.isinf(value):
        return {"type": "real", "value": "Infinity" if value > 0 else "-Infinity"}
    if isinstance(value, bytes):
        cut = {"cut": True, "bytes": len(value)} if len(value) > limit else {}
        return {"type": "blob", "value": value[:limit].hex(), **cut}
    if isinstance(value, str):
        if len(data := value.encode()) > limit:
            start = data[:limit].decode(errors="ignore")
            return {"type": "text", "value": start, "cut": True, "bytes": len(data)}
        if "\ufffd" in value:  # It stands for bytes that are not UTF-8.
            return {"type": "text", "value": value, "lossy": True}
    return value


def size(value: object) -> int:
    return len(COMPACT.encode(value).encode()) + 1


def resting_version(path: str) -> tuple[int, int] | None:
    """The version of a WAL database that no program has open, or None for any other file."""
    info = os.stat(path)
    with open(path, "rb") as file:
        is_wal = file.read(20)[18:] == b"\2\2"
    is_resting = is_wal and not os.path.exists(f"{path}-wal")
    return (info.st_mtime_ns, info.st_size) if is_resting else None


def read(request: Message) -> Message:
    """Even a reader leaves two files beside a resting WAL database, unless it is immutable."""
    for _ in range(10):
        version = resting_version(request["path"])
        try:
            reply = run(request, immutable=version is not None)
        except sqlite3.Error as error:
            known = [key for key, words in REFUSALS.items() if re.match(words, str(error))]
            reply = {"refused": known[0]} if known else {"error": str(error)}
        if version is None or version == resting_version(request["path"]):
            return reply  # Otherwise a writer came meanwhile, so read again.
    raise Refused("busy")


def answer(request: Message) -> Message:
    try:
        return read(request)
    except Refused as error:
        return {"refused": str(error)}
    except MemoryError:
        return {"refused": "memory"}
    except UnicodeError:
        return {"refused": "not_text"}
    except OSError:
        return {"refused": "not_file"}


def main() -> None:
    lines: queue.SimpleQueue[bytes] = queue.SimpleQueue()

    def listen() -> None:
        for line in sys.stdin.buffer:
            lines.put(line)
        os._exit(0)  # The server is gone. Stop, even in the middle of a query.

    signal.signal(signal.SIGINT, signal.SIG_DFL)
    threading.Thread(target=listen, daemon=True).start()
    while True:
        print(json.dumps(answer(json.loads(lines.get()))), flush=True)


if __name__ == "__main__":
    main()
