"""What the database starter does alike on SQLite and PostgreSQL, in both languages."""

import json
import sqlite3
from contextlib import closing

import pytest

from support.starters import message

NUMBERS = "WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n)"
ENDLESS = f"{NUMBERS} SELECT count(*) FROM n"
SCHEMA = """
CREATE TABLE users (id integer PRIMARY KEY, name text NOT NULL);
CREATE TABLE orders (id integer PRIMARY KEY, user_id integer REFERENCES users, n integer DEFAULT 7);
CREATE INDEX by_user ON orders (user_id, abs(n));
CREATE VIEW names AS SELECT name FROM users;
INSERT INTO users VALUES (1, 'Ana');
"""
DIALECTS = {
    "sqlite": ("zeroblob({size})", "replace(hex(zeroblob({size})), '00', '{letter}')"),
    "postgres": ("decode(repeat('00', {size}), 'hex')", "repeat('{letter}', {size})"),
}


@pytest.fixture(scope="module", params=DIALECTS)
def engine(request):
    return request.param


@pytest.fixture(scope="module")
def source(engine, request, tmp_path_factory):
    if engine == "sqlite":
        path = tmp_path_factory.mktemp("engines") / "data.db"
        with closing(sqlite3.connect(path)) as connection:
            connection.executescript(SCHEMA)
        return {"DATABASE_PATH": path}
    pg = request.getfixturevalue("pg")
    pg.sql("DROP DATABASE IF EXISTS engines (FORCE); CREATE DATABASE engines OWNER owner")
    pg.sql(SCHEMA, "owner", "engines")
    return {"engine": "postgres", "DATABASE_URL": pg.url("owner", "engines")}


@pytest.fixture
def db(serve, language, source):
    return serve(language, "database", DATABASE_TIMEOUT=60, **source)


@pytest.fixture
def tight(serve, language, source):
    limits = {"DATABASE_MAX_ROWS": 2, "DATABASE_MAX_BYTES": 1000, "DATABASE_TIMEOUT": 2}
    return serve(language, "database", "legacy", **source, **limits)


@pytest.fixture
def blob(engine):
    return lambda size: DIALECTS[engine][0].format(size=size)


@pytest.fixture
def text(engine):
    return lambda letter, size: DIALECTS[engine][1].format(letter=letter, size=size)


def test_answers_every_kind_of_read(db):
    reads = {
        "WITH x AS (SELECT name FROM users) SELECT * FROM x": [["Ana"]],
        "VALUES (1, 'a'), (2, NULL)": [[1, "a"], [2, None]],
        "-- why\n/* so */ select 1; -- done": [[1]],
        "\ufeffSELECT\r\n1 ;;\r\n": [[1]],
        "SELECT 'a; DROP TABLE users', '\"x\" ? %s'": [["a; DROP TABLE users", '"x" ? %s']],
        "SELECT 1 UNION SELECT 3 UNION SELECT 2 ORDER BY 1 DESC LIMIT 2": [[3], [2]],
        "SELECT count(*) OVER () FROM names": [[1]],
    }
    assert {sql: db.rows(sql) for sql in reads} == reads
    assert db.rows("EXPLAIN SELECT name FROM users")


def test_refuses_every_write(db):
    for sql in [
        "WITH x AS (SELECT 1) DELETE FROM users",
        "INSERT INTO users VALUES (2, 'x') RETURNING id",
        "/* SELECT */ UPDATE users SET name = 'x'",
        *("DROP TABLE orders", "CREATE TEMP TABLE t (a int)", "VACUUM", "BEGIN", "", "-- nothing"),
    ]:
        assert db.error("query", sql=sql).startswith("Refused. The database is read-only"), sql
    for sql in ["SELECT 1; DELETE FROM users", "SELECT 1; SELECT 2", "SELECT 1\0 WHERE 0"]:
        assert db.error("query", sql=sql) == "Send one statement at a time."
    assert db.rows("SELECT name FROM users") == [["Ana"]]


def test_errors_let_the_model_correct_itself(db):
    assert "nmae" in db.error("query", sql='SELECT "nmae" FROM users')
    assert "placeholder" in db.error("query", sql="SELECT * FROM users WHERE id = $1")
    assert db.error("describe_table", table="x'; --") == "No table or view is named x'; --."


def test_keeps_the_names_of_columns(db):
    result = db.call("query", sql="SELECT id, id + 1 AS id, 3 AS __proto__ FROM users")
    assert (result["columns"], result["rows"]) == (["id", "id", "__proto__"], [[1, 2, 3]])
    result = db.call("query", sql="SELECT * FROM users WHERE id < 0")
    assert (result["columns"], result["rows"]) == (["id", "name"], [])


def test_tags_what_json_cannot_hold(db, blob):
    assert db.rows(f"SELECT -9007199254740993, 9007199254740991, {blob(2)}")[0] == [
        {"type": "integer", "value": "-9007199254740993"},
        9007199254740991,
        {"type": "blob", "value": "0000"},
    ]


def test_describes_tables_and_views(tight):
    listed = {table["name"]: table["type"] for table in tight.call("list_tables")["tables"]}
    assert listed == {"names": "view", "orders": "table", "users": "table"}
    orders = tight.call("describe_table", table="ORDERS")
    assert [(c["name"], c["default"]) for c in orders["columns"]][1:] == [
        ("user_id", None),
        ("n", "7"),
    ]
    assert orders["primary_key"] == ["id"] and orders["sql"].startswith("CREATE TABLE orders")
    assert orders["foreign_keys"] == [
        {"columns": ["user_id"], "table": "users", "references": ["id"]}
    ]
    assert orders["indexes"][0]["columns"] == ["user_id", None]


def test_offers_the_schema_and_a_prompt(db):
    schema = db.read("db://schema")
    assert all(
        f"CREATE {each}" in schema for each in ("TABLE users", "INDEX by_user", "VIEW names")
    )
    prompt = db.prompt("analyze_data", question="Who buys?")
    assert prompt.startswith("Who buys?") and prompt.endswith(f"```\n{schema}\n```")


def test_cuts_at_the_row_limit(db, tight):
    result = db.call("query", sql=f"{NUMBERS} SELECT i FROM n")
    assert result["rows"] == [[i] for i in range(1, 1001)]
    assert result["truncated"] and result["note"].startswith("Cut at 1000 rows")
    assert tight.rows("VALUES (1), (2)") == [[1], [2]]
    assert tight.call("query", sql="VALUES (1), (2), (3)")["truncated"]


def test_cuts_at_the_byte_limit(db, tight, text):
    result = db.call("query", sql=f"{NUMBERS} SELECT {text('x', 995)} AS a FROM n")
    assert result["rows"] == [["x" * 995]] * 99
    assert result["truncated"] and "100000 bytes" in result["note"]
    result = tight.call("query", sql=f"SELECT {text(chr(1), 900)} AS a")
    assert result["rows"][0][0]["cut"] and len(json.dumps(result["rows"])) < 1000


def test_marks_a_value_that_is_cut(db, blob, text):
    assert db.rows(f"SELECT {text('x', 90000)}") == [["x" * 90000]]
    sql = f"SELECT 1, {blob(5_000_000)}, {text('€', 100_000)}"
    result = db.call("query", sql=f"{sql} UNION ALL SELECT 2, {blob(1)}, 'small'")
    assert result["truncated"]
    assert result["rows"] == [
        [
            1,
            {"type": "blob", "value": "00" * 1000, "cut": True, "bytes": 5_000_000},
            {"type": "text", "value": "€" * 333, "cut": True, "bytes": 300_000},
        ],
        [2, {"type": "blob", "value": "00"}, "small"],
    ]


@pytest.mark.parametrize("count", [9, 300])
def test_shortens_blobs_before_it_drops_rows(db, blob, text, count):
    photos = f"{NUMBERS} SELECT i, {blob(12_000)} AS photo, {text('x', 100)} AS notes FROM n"
    assert db.rows(f"{photos} LIMIT 4")[3][1] == {"type": "blob", "value": "00" * 12_000}
    result = db.call("query", sql=f"{photos} LIMIT {count}")
    photo = {"type": "blob", "value": "00" * 64, "cut": True, "bytes": 12_000}
    assert result["rows"] == [[i + 1, photo, "x" * 100] for i in range(count)]
    assert result["truncated"]


def test_stops_a_query_at_the_time_limit_and_answers_meanwhile(tight):
    runaway = tight.begin("query", sql=ENDLESS)
    assert tight.rows("SELECT 1") == [[1]]
    assert message(runaway.result()) == "Stopped after 2 s. Simplify the query."
    assert tight.rows("SELECT 2") == [[2]]


def test_answers_more_calls_than_it_runs_at_once(db):
    calls = [db.begin("query", sql=f"SELECT {i}") for i in range(20)]
    assert [c.result().structured_content["rows"] for c in calls] == [[[i]] for i in range(20)]
