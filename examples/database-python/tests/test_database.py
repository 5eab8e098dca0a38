import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from database import database
from database.sqlite_pool import DatabaseError

ENDLESS = "WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n)"


@pytest.fixture(autouse=True)
def file(tmp_path: Path, monkeypatch: pytest.MonkeyPatch) -> Path:
    path = tmp_path / "test.db"
    with closing(sqlite3.connect(path)) as db:
        db.executescript("CREATE TABLE t (a); INSERT INTO t VALUES (1)")
    monkeypatch.setenv("DATABASE_PATH", str(path))
    return path


def contents(folder: Path) -> dict[Path, bytes]:
    return {path: path.read_bytes() for path in folder.iterdir()}


@pytest.mark.parametrize("sql", ["WITH x AS (SELECT 1) DELETE FROM t", "VACUUM INTO '{}.copy'"])
async def test_changes_no_file(file: Path, sql: str) -> None:
    before = contents(file.parent)
    with pytest.raises(DatabaseError):
        await database.query(sql.format(file))
    assert contents(file.parent) == before


async def test_keeps_values_exact() -> None:
    [row] = (await database.query("SELECT 9007199254740993, x'00ff'")).rows
    assert row[0] == {"type": "integer", "value": "9007199254740993"}
    assert row[1] == {"type": "blob", "value": "00ff"}


async def test_marks_a_result_that_is_cut() -> None:
    result = await database.query(f"{ENDLESS} SELECT i FROM n")
    assert (len(result.rows), result.truncated) == (1000, True)


async def test_stops_a_runaway_query(monkeypatch: pytest.MonkeyPatch) -> None:
    monkeypatch.setenv("DATABASE_TIMEOUT", "1")
    with pytest.raises(DatabaseError, match="1 s"):
        await database.query(f"{ENDLESS} SELECT count(*) FROM n")
