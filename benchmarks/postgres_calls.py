"""The database starter on PostgreSQL: calls a second beside DBHub, and peak memory."""

import json
import sys
import time
from collections.abc import Iterator
from contextlib import ExitStack
from functools import partial
from pathlib import Path

from wire import Wire, argv_of, listed
from workbench import HEADER, REPOSITORY, Row, Workbench, row, timed

LANGUAGES = ("Python", "TypeScript")
EVENTS = """
CREATE UNLOGGED TABLE events AS
SELECT i AS id, i % 12 AS kind, i / 100.0 AS amount, 'event number ' || i AS label
FROM generate_series(1, 5000000) i;
CREATE INDEX ON events (id) WHERE id < 1000;
VACUUM ANALYZE events;
"""
QUERIES = {
    "one row": "SELECT * FROM events WHERE id = {}",
    "100 rows": "SELECT * FROM events WHERE id BETWEEN {0} AND {0} + 99",
}
LARGE = {
    "5,000,000 rows": "SELECT * FROM events",
    "a value of 600 MB": "SELECT repeat(repeat('x', 60000), 10000)",
}
# With the same safeguards as ours: read-only, and limits on rows and time.
DBHUB = """
[[sources]]
id = "default"
dsn = "{url}?sslmode=disable"
query_timeout = 120

[[tools]]
name = "execute_sql"
source = "default"
readonly = true
max_rows = 1000
"""


def rate(wire: Wire, tool: str, sql: str, calls: int = 300) -> float:
    """One call at a time, as a model makes them, and each for other rows."""
    start = time.perf_counter()
    for number in range(1, calls + 1):
        result = wire.request("tools/call", name=tool, arguments={"sql": sql.format(number)})
        assert f"event number {number}" in json.dumps(result), result
    return calls / (time.perf_counter() - start)


def floor(wire: Wire, calls: int = 300) -> float:
    """Of a blank project's tool, which touches no database."""
    call = partial(wire.request, "tools/call", name="count_words", arguments={"text": "one"})
    return calls * 1000 / timed(lambda: [call() for _ in range(calls)])


def peak(wire: Wire) -> float:
    status = Path(f"/proc/{wire.process.pid}/status").read_text()
    return int(status.split("VmHWM:")[1].split()[0]) / 1024


def calls(bench: Workbench) -> Iterator[Row]:
    sys.path.append(str(REPOSITORY / "tests"))
    from support.postgres import cluster

    peer = bench.folder / "dbhub"
    bench.run("npm", "install", "--prefix", peer, "@bytebase/dbhub@2.1.0")
    with cluster() as pg, ExitStack() as stack:
        pg.sql(EVENTS, "owner")
        env = {"PATH": bench.env["PATH"], "DATABASE_URL": pg.url(), "DATABASE_TIMEOUT": "120"}
        config = bench.work / "dbhub.toml"
        config.write_text(DBHUB.format(url=pg.url()))
        argv = [peer / "node_modules/.bin/dbhub", f"--config={config}"]
        dbhub = stack.enter_context(listed(argv, env))
        projects = [
            bench.project("--engine=postgres", f"--language={x.lower()}") for x in LANGUAGES
        ]
        ours = [stack.enter_context(listed(argv_of(project), env)) for project in projects]

        yield HEADER
        for language, wire in zip(LANGUAGES, ours, strict=True):
            rate(wire, "query", QUERIES["100 rows"], calls=10)
            for name, sql in LARGE.items():
                before = peak(wire)
                result = wire.request("tools/call", name="query", arguments={"sql": sql})
                assert result.get("structuredContent", {}).get("truncated"), result
                yield row(f"Peak on {name}, {language}", peak(wire), "before", before, "", "MB")
        for name, sql in QUERIES.items():
            runners = [partial(rate, wire, "query", sql) for wire in ours]
            *rates, theirs = bench.race(*runners, partial(rate, dbhub, "execute_sql", sql))
            for language, mine in zip(LANGUAGES, rates, strict=True):
                yield row(f"Calls for {name}, {language}", mine, "DBHub", theirs, "≥ 2", "/s")
        for language in LANGUAGES:
            with listed(argv_of(bench.project(f"--language={language.lower()}")), env) as blank:
                one_row = partial(rate, dbhub, "execute_sql", QUERIES["one row"])
                mine, theirs = bench.race(partial(floor, blank), one_row)
            yield row(f"Calls with no database, {language}", mine, "DBHub", theirs, "", "/s")
