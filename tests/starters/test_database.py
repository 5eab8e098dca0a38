"""What only SQLite does in the database starter. Each test expects the same of both languages."""

import math
import os
import sqlite3
import threading
from contextlib import closing, suppress
from datetime import UTC, datetime

import psutil
import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from mcp import MCPError

from support import REPOSITORY, files, is_gone, wait_until
from support.starters import message

READ_ONLY = "Refused. The database is read-only, so send a statement that only reads."
NUMBERS = "WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n)"
ENDLESS = f"{NUMBERS} SELECT count(*) FROM n"
# One step of SQLite that takes hours, so that neither a progress handler nor an interrupt helps.
ONE_LONG_STEP = "SELECT instr(printf('%.*c', 40000000, 'a'), printf('%.*c', 20000000, 'a') || 'b')"
SCHEMA = """
CREATE TABLE users (id INTEGER PRIMARY KEY AUTOINCREMENT, name TEXT);
CREATE TABLE "order items" (
  line INT, "order" INT NOT NULL DEFAULT 7, user REFERENCES users, twice AS (line * 2),
  PRIMARY KEY ("order", line), FOREIGN KEY (line, "order") REFERENCES "a'b""c; ñ" (x, y)
);
CREATE INDEX by_user ON "order items" (user, abs(line));
CREATE TABLE "a'b""c; ñ" (x, y, UNIQUE (x, y));
CREATE VIEW "old view" AS SELECT name, "quoted text" AS word FROM users;
CREATE VIRTUAL TABLE docs USING fts5(body);
CREATE VIRTUAL TABLE boxes USING rtree(id, low, high);
INSERT INTO users VALUES (1, 'Ana');
INSERT INTO "order items" VALUES (2, 3, 1);
INSERT INTO docs VALUES ('hello world');
INSERT INTO boxes VALUES (1, 0, 5);
"""


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    return tmp_path_factory.mktemp("año #1 %20 & co")


@pytest.fixture
def file(folder):
    """The servers open it anew for each query, so each test starts from a fresh one."""
    for path in folder.iterdir():
        path.rmdir() if path.is_dir() else path.unlink()
    write(folder / "data.db", f"BEGIN; {SCHEMA} COMMIT;")
    return folder / "data.db"


@pytest.fixture
def db(serve, language, file):
    return serve(language, "database", DATABASE_PATH=file, DATABASE_TIMEOUT=60)


@pytest.fixture
def tight(serve, language, file):
    limits = {"DATABASE_MAX_ROWS": 2, "DATABASE_MAX_BYTES": 1000, "DATABASE_TIMEOUT": 2}
    return serve(language, "database", "legacy", DATABASE_PATH=file, **limits)


def write(path, script):
    with closing(sqlite3.connect(path)) as connection:
        connection.executescript(f"PRAGMA synchronous = OFF; {script}")


def start_runaway(server, sql):
    """The future of a query that never ends, and the process that is seen working on it."""
    server.rows("SELECT 1")
    spent = {child: child.cpu_times().user for child in server.process.children()}
    future = server.begin("query", sql=sql)
    [child] = wait_until(lambda: [c for c in spent if c.cpu_times().user > spent[c] + 0.1])
    return future, child


def test_the_sample_answers_the_three_questions(serve, language):
    shop = serve(language, "database")
    assert [table["name"] for table in shop.call("list_tables")["tables"]] == ["orders", "users"]
    last = shop.rows("SELECT total FROM orders WHERE total > 500 ORDER BY created_at DESC LIMIT 10")
    assert len(last) == 10
    months = shop.rows(
        "SELECT strftime('%Y-%m', created_at), count(*) FROM users"
        " WHERE created_at >= date('now', 'start of year') GROUP BY 1",
    )
    assert months[0][0] == f"{datetime.now(UTC).year}-01"
    assert sum(count for _, count in months) == 40


@pytest.mark.parametrize("today", ["2031-01-01", "2032-07-15", "2040-12-31"])
def test_the_sample_fits_any_day(today):
    script = (REPOSITORY / "template/starters/database/shop.sql").read_text(encoding="utf-8")
    with closing(sqlite3.connect(":memory:")) as shop:
        shop.executescript(script.replace("'now'", f"'{today}'"))
        months = shop.execute(
            "SELECT count(DISTINCT substr(created_at, 1, 7)) FROM users WHERE created_at >= ?",
            [today[:4] + "-01-01"],
        )
        assert months.fetchone() == (int(today[5:7]),)
        impossible = shop.execute(
            "SELECT * FROM orders o JOIN users u ON u.id = user_id"
            " WHERE o.created_at NOT BETWEEN u.created_at AND ?",
            [today],
        )
        assert impossible.fetchall() == []


READS = {
    "WITH x AS (SELECT name FROM users) SELECT * FROM x": [["Ana"]],
    "VALUES (1, 'a'), (2, NULL)": [[1, "a"], [2, None]],
    "-- why\n/* so */ select 1; -- done": [[1]],
    "\ufeffSELECT\r\n1 ;;\r\n": [[1]],
    "SELECT 'a; DROP TABLE users', '\"x\" ?' /* \"y\" */": [["a; DROP TABLE users", '"x" ?']],
    "SELECT value FROM json_each('[4, 5]')": [[4], [5]],
    "SELECT body FROM docs WHERE docs MATCH 'hello'": [["hello world"]],
    "SELECT id FROM boxes WHERE low < 1": [[1]],
    'SELECT "order", [twice] FROM "order items"': [[3, 4]],
    'SELECT * FROM "old view"': [["Ana", "quoted text"]],
    "SELECT name FROM pragma_table_xinfo('users')": [["id"], ["name"]],
    "PRAGMA index_info(by_user)": [[0, 2, "user"], [1, -2, None]],
    "PRAGMA user_version": [[0]],
    "PRAGMA quick_check": [["ok"]],
    "SELECT sum(id) OVER () FROM users": [[1]],
    "SELECT * FROM users WHERE 0": [],
}


def test_answers_every_kind_of_read(db):
    assert {sql: db.rows(sql) for sql in READS} == READS
    assert db.rows('EXPLAIN SELECT "name" FROM users')
    assert "users" in db.rows("EXPLAIN QUERY PLAN SELECT * FROM users")[0][-1]


@pytest.mark.parametrize("journal", ["delete", "wal"])
def test_no_statement_changes_or_makes_a_file(db, file, journal):
    write(file, f"PRAGMA journal_mode = {journal}")
    before = files(file.parent)
    for sql in [
        "WITH x AS (SELECT 1) DELETE FROM users",
        "INSERT INTO users VALUES (2, 'x') RETURNING id",
        "/* SELECT */ UPDATE users SET name = 'x'",
        "INSERT INTO docs(docs) VALUES ('rebuild')",
        "SELECT load_extension('absent')",
        "DROP TABLE users",
        "DROP TABLE IF EXISTS absent",
        "CREATE TEMP TABLE t (a)",
        f"ATTACH '{file}.new' AS other",
        f"VACUUM INTO '{file}.new'",
        *("VACUUM", "ANALYZE", "REINDEX", "BEGIN", "BEGIN EXCLUSIVE", "", "-- nothing"),
        *("PRAGMA query_only = OFF", "PRAGMA journal_mode = WAL", "pragma USER_VERSION(3)"),
        *("PRAGMA wal_checkpoint", "PRAGMA optimize", "PRAGMA hard_heap_limit = 1"),
    ]:
        assert db.error("query", sql=sql) == READ_ONLY, sql
    for sql in ["SELECT 1; DELETE FROM users", "SELECT 1; SELECT 2", "SELECT 1\0 WHERE 0"]:
        assert db.error("query", sql=sql) == "Send one statement at a time."
    assert db.rows("SELECT name FROM users") == [["Ana"]]
    assert db.rows("PRAGMA journal_mode") == [[journal]]
    assert files(file.parent) == before


def test_errors_let_the_model_correct_itself(db):
    for sql, expected in {
        "SELEC 1": 'near "SELEC": syntax error',
        "SELECT nmae FROM users": "no such column: nmae",
        'SELECT "nmae" FROM users': "no such column: nmae",
        "SELECT * FROM absent": "no such table: absent",
        "SELECT json('{')": "malformed JSON",
        "SELECT zeroblob(200000000)": "string or blob too big",
    }.items():
        assert db.error("query", sql=sql) == expected
    assert "placeholder" in db.error("query", sql="SELECT * FROM users WHERE id = ?")
    assert db.error("describe_table", table="x'; --") == "No table or view is named x'; --."


def test_tags_what_json_cannot_hold(db):
    sql = (
        "SELECT -9223372036854775808, 9007199254740991, x'00ff', x'', -9e999, CAST(x'61e9' AS TEXT)"
    )
    assert db.rows(sql)[0] == [
        {"type": "integer", "value": "-9223372036854775808"},
        9007199254740991,
        {"type": "blob", "value": "00ff"},
        {"type": "blob", "value": ""},
        {"type": "real", "value": "-Infinity"},
        {"type": "text", "value": "a\ufffd", "lossy": True},
    ]


@settings(max_examples=15, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(
    st.lists(
        st.none()
        | st.integers(-(2**63), 2**63 - 1)
        | st.floats(allow_nan=False)
        | st.text()
        | st.binary(),
        min_size=10,
        max_size=30,
    )
)
def test_every_value_arrives_exactly(db, file, values):
    write(file, "DROP TABLE IF EXISTS v; CREATE TABLE v (a)")
    with closing(sqlite3.connect(file)) as connection, connection:
        connection.execute("PRAGMA synchronous = OFF")
        connection.executemany("INSERT INTO v VALUES (?)", [[value] for value in values])
    parsers = {"integer": int, "real": float, "blob": bytes.fromhex, "text": str}
    for value, [got] in zip(values, db.rows("SELECT a FROM v"), strict=True):
        got = parsers[got["type"]](got["value"]) if isinstance(got, dict) else got
        assert (float(got) if isinstance(value, float) and math.isfinite(value) else got) == value


def test_describes_tables_and_views_of_any_name(tight):
    listed = {table["name"]: table["type"] for table in tight.call("list_tables")["tables"]}
    assert listed["old view"] == "view" and "sqlite_sequence" not in listed
    for name in listed:
        assert tight.call("describe_table", table=name)["columns"]
    described = tight.call("describe_table", table="ORDER items")
    assert described.pop("sql").startswith('CREATE TABLE "order items"')
    assert described == {
        "name": "order items",
        "type": "table",
        "columns": [
            {"name": "line", "type": "INT", "not_null": False, "default": None},
            {"name": "order", "type": "INT", "not_null": True, "default": "7"},
            {"name": "user", "type": "", "not_null": False, "default": None},
            {"name": "twice", "type": "", "not_null": False, "default": None},
        ],
        "primary_key": ["order", "line"],
        "foreign_keys": [
            {"columns": ["user"], "table": "users", "references": ["id"]},
            {"columns": ["line", "order"], "table": "a'b\"c; ñ", "references": ["x", "y"]},
        ],
        "indexes": [
            {
                "name": "by_user",
                "unique": False,
                "columns": ["user", None],
                "sql": 'CREATE INDEX by_user ON "order items" (user, abs(line))',
            },
            {
                "name": "sqlite_autoindex_order items_1",
                "unique": True,
                "columns": ["order", "line"],
                "sql": None,
            },
        ],
    }


def test_stops_a_query_at_the_time_limit(tight):
    future, child = start_runaway(tight, ONE_LONG_STEP)
    assert message(future.result()) == "Stopped after 2 s. Simplify the query."
    wait_until(lambda: is_gone(child))


def test_answers_during_a_runaway_query_and_stops_it_when_cancelled(db):
    future, child = start_runaway(db, ENDLESS)
    others = [db.begin("query", sql=f"SELECT {i}") for i in range(12)]
    assert [call.result().structured_content["rows"] for call in others] == [
        [[i]] for i in range(12)
    ]
    assert future.cancel()
    wait_until(lambda: is_gone(child))


def test_survives_the_death_of_a_query(db):
    future, child = start_runaway(db, ENDLESS)
    child.kill()
    assert message(future.result()) == "The query ended without an answer."
    assert db.rows("SELECT 1") == [[1]]


def test_no_query_outlives_the_server(serve, language):
    server = serve(language, "database", DATABASE_TIMEOUT=600)
    _, child = start_runaway(server, ENDLESS)
    server.process.kill()
    try:
        wait_until(lambda: is_gone(child))
    finally:
        with suppress(psutil.NoSuchProcess):
            child.kill()


@pytest.mark.parametrize("journal", ["delete", "wal"])
def test_reads_while_another_program_writes(db, file, journal):
    write(file, f"PRAGMA journal_mode = {journal}; CREATE TABLE ledger (amount)")
    done = threading.Event()

    def keep_writing():  # It closes each time, so a WAL file comes and goes.
        while not done.wait(0.01):
            write(file, "BEGIN; INSERT INTO ledger VALUES (5), (-5); COMMIT")

    counts = set()

    def saw_it_grow():
        [[count, balance]] = db.rows("SELECT count(*), total(amount) FROM ledger")
        assert balance == 0
        counts.add(count)
        return len(counts) > 20

    writer = threading.Thread(target=keep_writing)
    writer.start()
    try:
        wait_until(saw_it_grow)
    finally:
        done.set()
        writer.join()


def test_sees_what_is_committed_to_the_wal_and_nothing_else(db, file):
    with closing(sqlite3.connect(file)) as writer:
        writer.executescript("PRAGMA journal_mode = WAL; INSERT INTO users VALUES (2, 'Bea')")
        writer.execute("DELETE FROM users")
        assert db.rows("SELECT name FROM users") == [["Ana"], ["Bea"]]


def test_says_what_is_wrong_with_the_file(db, file):
    file.write_text("id,name\n" * 100)
    assert db.error("list_tables") == "file is not a database"
    file.unlink()
    assert db.error("list_tables") == "The file set in DATABASE_PATH does not exist."
    with pytest.raises(MCPError, match="DATABASE_PATH does not exist"):
        db.read("db://schema")
    assert os.listdir(file.parent) == []
    file.mkdir()
    assert db.error("list_tables") == "DATABASE_PATH is not a file that can be read."


@pytest.mark.parametrize(
    ("value", "advice"),
    [
        ("Sales 2026.XLSX", "MySQL, CSV and Excel are not supported"),
        ("mysql://ana:s3cret@localhost/shop", "MySQL, CSV and Excel are not supported"),
        ("postgresql://ana:s3cret@localhost/shop", "update --set engine=postgres"),
    ],
)
def test_refuses_other_kinds_of_database(serve, language, value, advice):
    refusal = serve(language, "database", DATABASE_PATH=value).error("list_tables")
    assert advice in refusal and "s3cret" not in refusal


def test_refuses_regexp_whatever_the_build_of_sqlite(db):
    for test in ["name REGEXP '^A'", "name not regexp 'x'", "RegExp('^A', name)"]:
        refusal = db.error("query", sql=f"SELECT * FROM users WHERE {test}")
        assert refusal == "REGEXP is not available. Use LIKE or GLOB."


def test_builds_a_script_as_people_save_it(serve, language, folder, file):
    script = folder / "dump.SQL"
    server = serve(language, "database", DATABASE_PATH=script, DATABASE_MAX_ROWS="many")
    script.write_text("CREATE TABLE año (a);\n", encoding="utf-8-sig", newline="\r\n")
    assert server.call("list_tables") == {"tables": [{"name": "año", "type": "table"}]}
    script.write_text("CREATE TABLE año (a);", encoding="latin-1")
    assert "not UTF-8" in server.error("list_tables")
    assert "DATABASE_MAX_ROWS is 'many'" in server.error("query", sql="SELECT 1")


def test_offers_the_schema_and_a_prompt_that_fences_it(db, tight, file):
    write(file, 'CREATE TABLE "```" (a)')
    schema = db.read("db://schema")
    assert schema.startswith("CREATE TABLE users") and "CREATE INDEX by_user" in schema
    prompt = db.prompt("analyze_data", question="Who buys?")
    assert prompt.startswith("Who buys?") and prompt.endswith(f"````\n{schema}\n````")
    start, _, mark = tight.read("db://schema").rpartition("\n")
    assert (start, mark[:11]) == (schema.encode()[:1000].decode(), "-- Cut here")
