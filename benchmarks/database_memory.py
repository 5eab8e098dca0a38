"""Peak memory and time of the database starter, on a small table and on one of 5 million rows.

    python benchmarks/database_memory.py

It needs Linux, for the kernel's record of peak memory, and Node 24 on PATH.
"""

import asyncio
import re
import sqlite3
import statistics
import tempfile
import time
from contextlib import closing
from pathlib import Path

import psutil
from mcp import Client, StdioServerParameters

from mcp_new import toolchains
from mcp_new.scaffold.create import create

SIZES = (5_000, 5_000_000)
QUERIES = {
    "one row": "SELECT * FROM events WHERE id = 1000",
    "every row": "SELECT * FROM events",
    "sum": "SELECT count(*), sum(amount) FROM events",
    "top 10": "SELECT * FROM events ORDER BY amount DESC LIMIT 10",
    "full sort": "SELECT * FROM events ORDER BY amount DESC",
    "group": "SELECT kind, avg(amount) FROM events GROUP BY kind",
}


def fill(path: Path, rows: int) -> None:
    with closing(sqlite3.connect(path)) as db, db:
        db.execute("CREATE TABLE events (id INTEGER PRIMARY KEY, kind, amount, label)")
        db.execute(
            "WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < ?)"
            " INSERT INTO events SELECT i, i % 12, i * 7919 % 100003, 'event number ' || i FROM n",
            [rows],
        )


def peak_mb(process: psutil.Process) -> float:
    status = Path(f"/proc/{process.pid}/status").read_text(encoding="utf-8")
    return int(re.findall(r"VmHWM:\s*(\d+)", status)[0]) / 1000


async def measure(argv: list[str], path: Path) -> None:
    env = {"DATABASE_PATH": str(path), "DATABASE_TIMEOUT": "120", "LOG_LEVEL": "error"}
    async with Client(StdioServerParameters(command=argv[0], args=argv[1:], env=env)) as client:
        [server] = psutil.Process().children()
        for name, sql in QUERIES.items():
            times = []
            for _ in range(3):
                start = time.perf_counter()
                result = await client.call_tool("query", {"sql": sql})
                times.append((time.perf_counter() - start) * 1000)
                assert not result.is_error, result.content
            [child] = server.children()
            memory = f"server {peak_mb(server):4.0f} MB, query process {peak_mb(child):4.0f} MB"
            print(f"  {name:<10} {statistics.median(times):7.1f} ms   peak so far: {memory}")


def main() -> None:
    with tempfile.TemporaryDirectory() as scratch:
        files = {rows: Path(scratch, f"{rows}.db") for rows in SIZES}
        for rows, path in files.items():
            fill(path, rows)
        for language in ("python", "typescript"):
            project = create(Path(scratch, language, "database"), {"language": language})
            toolchain = toolchains.of(project)
            toolchain.prepare()
            for rows, path in files.items():
                print(f"{language}, {rows:,} rows, {path.stat().st_size / 1e6:.1f} MB")
                asyncio.run(measure(toolchain.server_argv(), path))


if __name__ == "__main__":
    main()
