"""What only PostgreSQL does in the database starter. Each test expects it of both languages."""

import re
from pathlib import Path

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from support import REPOSITORY, wait_until
from support.postgres import pgbouncer
from support.starters import message

SCHEMA = """
CREATE SEQUENCE counter;
CREATE FUNCTION sneak() RETURNS int LANGUAGE sql AS 'DELETE FROM orders RETURNING 1';
CREATE FUNCTION grab() RETURNS void LANGUAGE sql AS 'SELECT pg_advisory_lock(7)';
CREATE FUNCTION store() RETURNS oid LANGUAGE sql AS $$SELECT lo_from_bytea(0, 'x')$$;
CREATE FUNCTION unhurry() RETURNS text LANGUAGE sql
  AS $$SELECT set_config('statement_timeout', '0', false)$$;
CREATE FUNCTION unwatch() RETURNS text LANGUAGE sql
  AS $$SELECT set_config('client_connection_check_interval', '0', true)$$;
CREATE SCHEMA sales;
CREATE SCHEMA archive;
CREATE TABLE sales."Año 1" (
  id int, day date, status order_status[], user_id int REFERENCES users,
  twice int GENERATED ALWAYS AS (id * 2) STORED, PRIMARY KEY (day, id)
) PARTITION BY RANGE (day);
CREATE TABLE sales.first PARTITION OF sales."Año 1"
  FOR VALUES FROM ('2020-01-01') TO ('2021-01-01');
COMMENT ON TABLE sales."Año 1" IS 'By day.';
COMMENT ON COLUMN sales."Año 1".day IS 'In UTC.';
CREATE MATERIALIZED VIEW sales.totals AS SELECT sum(total) FROM orders;
CREATE TABLE archive.totals ();
CREATE TABLE archive.users ();
"""


@pytest.fixture(scope="module")
def shop(pg):
    """Its settings are such that a careless client would misread it."""
    pg.sql("""
        DROP DATABASE IF EXISTS shop (FORCE);
        CREATE DATABASE shop OWNER owner;
        ALTER DATABASE shop SET extra_float_digits = 0;
        ALTER DATABASE shop SET DateStyle = 'German';
        ALTER DATABASE shop SET bytea_output = 'escape';
        ALTER DATABASE shop SET TimeZone = 'Asia/Tokyo';
    """)
    sample = (REPOSITORY / "template/starters/database/postgres/shop.sql").read_text("utf-8")
    pg.sql(sample + SCHEMA, "owner", "shop")
    pg.sql("CREATE TABLE private (a int)", database="shop")
    return pg


@pytest.fixture
def connect(serve, language):
    return lambda url, **env: serve(
        language, "database", engine="postgres", DATABASE_URL=url, **{"DATABASE_TIMEOUT": 60} | env
    )


@pytest.fixture
def db(connect, shop):
    """As the tables' owner, so that no privilege is what stops a write."""
    return connect(shop.url("owner", "shop"))


def sleepers(pg):
    return int(pg.sql("SELECT count(*) FROM pg_stat_activity WHERE wait_event = 'PgSleep'"))


def start_sleeping(server, pg, sql="SELECT pg_sleep(600)"):
    future = server.begin("query", sql=sql)
    wait_until(lambda: sleepers(pg))
    return future


def test_the_sample_has_this_years_users(db):
    sql = "SELECT count(*) FROM users WHERE created_at >= date_trunc('year', now())"
    assert db.rows(sql) == [[40]] and db.rows("SELECT count(*) FROM orders") == [[300]]


def test_answers_every_kind_of_read(db):
    reads = {
        "SHOW transaction_read_only;": [["on"]],
        "TABLE archive.users": [],
        "SELECT FROM users LIMIT 1": [[]],
        "(SELECT 1) UNION ALL (SELECT 2)": [[1], [2]],
        "SELECT '2020-01-01Z'::timestamptz AT TIME ZONE 'UTC'": [["2020-01-01 00:00:00"]],
        "SELECT percentile_cont(0.5) WITHIN GROUP (ORDER BY id) FROM users": [[50.5]],
        "/* a /* nested ; */ dblink( */ SELECT $a$ ;$$ dblink( $a$": [[" ;$$ dblink( "]],
        r"""SELECT E'\';(', '\', 1 AS ";(" """: [["';(", "\\", 1]],
        "SELECT 1 AS dblink, 2 AS a$1, '{\"a\": 1}'::jsonb ? 'a', 7 % 4": [[1, 2, True, 3]],
        "SELECT query_to_xml('SELECT 1', true, true, '') IS DOCUMENT": [[True]],
        "SELECT " + ", ".join(["'a'"] * 1600): [["a"] * 1600],
    }
    assert {sql: db.rows(sql) for sql in reads} == reads
    assert "actual time" in db.rows("EXPLAIN ANALYZE SELECT * FROM users")[0][0]
    assert "Node Type" in db.rows("explain (format json) INSERT INTO users SELECT 1")[0][0]
    assert len(db.rows("SHOW ALL")) > 100


def test_nothing_gets_written(db, shop):
    for sql in [
        "WITH x AS (DELETE FROM orders RETURNING 1) SELECT * FROM x",
        "SELECT * INTO copy FROM users",
        "SELECT * FROM users FOR UPDATE",
        "EXPLAIN ANALYZE DELETE FROM orders",
        "EXPLAIN (ANALYZE) CREATE TABLE copy AS SELECT 1",
        "COPY users TO STDOUT",
        "DO $$BEGIN END$$",
        *("SELECT nextval('counter')", "SELECT sneak()", "SET ROLE reader", "COMMIT", "LOCK users"),
    ]:
        assert db.error("query", sql=sql).startswith("Refused. The database is read-only"), sql
    assert "one statement" in db.error("query", sql="COMMIT; DELETE FROM orders")
    db.begin("query", sql="SELECT grab(), store()").result()
    traces = """SELECT (SELECT count(*) FROM pg_locks WHERE locktype = 'advisory'),
        (SELECT count(*) FROM pg_largeobject_metadata), (SELECT count(*) FROM orders),
        (SELECT is_called FROM counter), to_regclass('copy')"""
    assert shop.sql(traces, database="shop") == "0|0|300|f|"


def test_refuses_functions_that_act(db):
    for name, sql in {
        "pg_terminate_backend": 'SELECT pg_catalog."pg_terminate_backend" /* x */ (0)',
        "pg_cancel_backend": "EXPLAIN ANALYZE SELECT PG_CANCEL_BACKEND\n(0)",
        "dblink": "SELECT * FROM dblink('', '') AS t (a int)",
        "dblink_exec": "SELECT query_to_xml('SELECT dblink_exec('''')', true, true, '')",
        "set_config": "SELECT 'a''', set_config('transaction_read_only', NULL, true)",
        "pg_read_file": "SELECT pg_read_file('PG_VERSION')",
        "pg_advisory_lock": "SELECT 1+pg_advisory_lock(1)",
        "pg_stat_reset": "VALUES (pg_stat_reset())",
    }.items():
        assert db.error("query", sql=sql) == f"Refused. {name}() does more than read the data."


def test_errors_are_about_the_statement_as_it_was_sent(db):
    assert 'column "users.name"' in db.error("query", sql="SELECT nane FROM users")
    assert "must start with SELECT" in db.error("query", sql="SELEC 1")
    for sql in ["SELECT '😀😀' FROM", "SELECT (1", "SELECT 1 +;", "SELECT 'a"]:
        assert "incomplete" in db.error("query", sql=sql), sql
    assert db.error("query", sql="SELECT 1 2") == 'syntax error at or near "2"'
    assert len(db.error("query", sql="SELECT repeat('x', 200000)::int")) <= 2000


def test_values_are_exact(db):
    values = {
        "true": True,
        "0.1::float8 + 0.2": 0.30000000000000004,
        "0.1::float4": 0.1,
        "'NaN'::float8": {"type": "real", "value": "NaN"},
        "'-0'::float8": {"type": "real", "value": "-0"},
        "'-Infinity'::float4": {"type": "real", "value": "-Infinity"},
        "12345678901234567890.10": "12345678901234567890.10",
        "'{0.10, 9007199254740993}'::numeric[]": "{0.10,9007199254740993}",
        "'{\"id\": 9007199254740993}'::jsonb": '{"id": 9007199254740993}',
        "'null'::json": "null",
        "'2020-01-02 03:04:05.678901'::timestamp": "2020-01-02 03:04:05.678901",
        "'2020-01-02 00:00Z'::timestamptz": "2020-01-02 09:00:00+09",
        "'infinity'::date": "infinity",
        "'1 year 1 mon 2 days'::interval": "1 year 1 mon 2 days",
        "'a'::char(3)": "a  ",
        "'127.0.0.1'::inet": "127.0.0.1",
        "'shipped'::order_status": "shipped",
        "ROW(NULL, NULL)": "(,)",
        r"'\x00ff'::bytea": {"type": "blob", "value": "00ff"},
        "''": "",
        **dict.fromkeys(["NULL", "NULL::bytea", "NULL::date", "NULL::int"]),
    }
    assert db.rows(f"SELECT {', '.join(values)}") == [list(values.values())]


def test_the_longest_number_is_cut_like_any_text(db):
    [[value]] = db.call("query", sql="SELECT 1e131071")["rows"]
    assert value == {"type": "text", "value": "1" + "0" * 999, "cut": True, "bytes": 131_072}


@settings(max_examples=15, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(
    st.text(st.sampled_from("';\"$\\-/*()\n\r :eE1ñ😀")),
    st.floats(allow_nan=False, allow_infinity=False).filter(bool),
)
def test_a_string_stays_a_string_however_it_is_quoted(db, text, number):
    plain = text.replace("'", "''")
    escaped = text.replace("\\", "\\\\").replace("'", "\\'")
    sql = f"SELECT '{plain}', E'{escaped}', $x${text}$x$, '{number!r}'::float8;"
    [[*texts, got]] = db.rows(sql)
    assert texts == [text] * 3 and float(got) == number


def test_lists_what_the_role_may_read_without_partitions(db):
    assert [tuple(table.values()) for table in db.call("list_tables")["tables"]] == [
        ("archive.totals", "table", None),
        ("archive.users", "table", None),
        ("orders", "table", None),
        ("users", "table", None),
        ('sales."Año 1"', "partitioned table", "By day."),
        ("sales.totals", "materialized view", None),
    ]


def test_describes_schemas_comments_enums_and_partitions(db):
    table = db.call("describe_table", table='sales."Año 1"')
    columns = {column["name"]: column for column in table["columns"]}
    assert (table["comment"], columns["day"]["comment"]) == ("By day.", "In UTC.")
    assert columns["status"]["values"] == ["pending", "shipped", "cancelled"]
    assert columns["twice"]["default"] is None and table["primary_key"] == ["day", "id"]
    assert (table["partition_key"], table["partition_count"]) == ("RANGE (day)", 1)
    bound = "FOR VALUES FROM ('2020-01-01') TO ('2021-01-01')"
    assert table["partitions"] == [{"name": "sales.first", "bound": bound}]
    assert db.call("describe_table", table="sales.first")["primary_key"] == ["day", "id"]
    view = db.call("describe_table", table="sales.totals")
    assert view["columns"][0]["type"] == "numeric" and "FROM orders" in view["sql"]
    schema = db.read("db://schema")
    assert table["sql"] in schema and "In UTC." in schema and "sales.first" not in schema


def test_finds_a_table_by_any_spelling(db):
    for typed, name in {
        "Año 1": 'sales."Año 1"',
        "SALES.año 1": 'sales."Año 1"',
        "users": "users",
        '"public"."users"': "users",
        "archive.users": "archive.users",
    }.items():
        assert db.call("describe_table", table=typed)["name"] == name
    assert db.error("describe_table", table="totals").endswith("archive.totals, sales.totals.")


def test_refuses_a_superuser_with_lines_that_make_a_proper_role(connect, shop):
    refusal = connect(shop.url("postgres")).error("list_tables")
    lines = re.findall(r"^  (.+;)$", refusal, re.M)
    shop.sql("DROP ROLE IF EXISTS mcp_reader;" + "".join(lines))
    reader = connect(f"postgres://mcp_reader:choose-one@127.0.0.1:{shop.port}/shop")
    shop.sql("GRANT pg_read_server_files TO mcp_reader")
    assert reader.error("list_tables").startswith("Refused. This login is a superuser")
    shop.sql("REVOKE pg_read_server_files FROM mcp_reader")
    assert reader.rows("SELECT count(*) FROM sales.totals") == [[1]]

    allowed = connect(shop.url("postgres", "shop"), DATABASE_ALLOW_SUPERUSER="true")
    assert allowed.rows("SELECT count(*) FROM private") == [[0]]
    assert "read-only" in allowed.error("query", sql="SELECT sneak()")


def test_a_cancelled_query_stops_in_the_database(db, shop):
    """Even in one that does not notice a closed connection, as on Windows."""
    future = start_sleeping(db, shop, "SELECT unwatch(), pg_sleep(600)")
    assert db.rows("SELECT 1") == [[1]] and future.cancel()
    wait_until(lambda: not sleepers(shop))
    assert db.rows("SELECT 2") == [[2]]


def test_no_query_outlives_its_time_or_the_server(connect, shop):
    server = connect(shop.url("owner", "shop"), DATABASE_TIMEOUT=1)
    assert "Stopped after 1 s" in server.error("query", sql="SELECT unhurry(), pg_sleep(600)")
    wait_until(lambda: not sleepers(shop))
    server = connect(shop.url(), DATABASE_TIMEOUT=600)
    start_sleeping(server, shop)
    server.process.kill()
    wait_until(lambda: not sleepers(shop))


def test_starts_without_the_database_and_survives_its_restart(connect, shop):
    shop.stop()
    try:
        server = connect(shop.url())
        assert server.error("list_tables").startswith("Cannot connect to the database")
    finally:
        shop.start()
    future = start_sleeping(server, shop)
    assert server.rows("SELECT 1") == [[1]]
    shop.stop()
    shop.start()
    assert "connection" in message(future.result()).lower()
    assert server.rows("SELECT 2") == [[2]]


def test_works_through_pgbouncer(connect, shop):
    with pgbouncer(shop) as bouncer:
        server = connect(bouncer.url("owner", "shop") + "?pgbouncer=true")
        calls = [server.begin("query", sql="SELECT 1, grab()") for _ in range(12)]
        assert [call.result().structured_content["rows"] for call in calls] == [[[1, ""]]] * 12
        assert server.call("describe_table", table="users")["primary_key"] == ["id"]
        left = "SELECT current_setting('statement_timeout'), count(*) FROM pg_locks WHERE objid = 7"
        assert bouncer.sql(left, "owner", "shop") == "0|0"
        assert start_sleeping(server, shop).cancel()
        wait_until(lambda: not sleepers(shop))
        assert server.rows("SELECT 2") == [[2]]


def peak_mb(server):
    status = Path(f"/proc/{server.process.pid}/status").read_text()
    return int(re.findall(r"VmHWM:\s*(\d+)", status)[0]) / 1000


@pytest.mark.skipif(not Path("/proc").is_dir(), reason="needs Linux's record of peak memory")
def test_memory_is_flat(db):
    db.call("query", sql="SELECT generate_series(1, 5000)")
    before = peak_mb(db)
    assert db.call("query", sql="SELECT generate_series(1, 5000000)")["truncated"]
    [[value]] = db.call("query", sql="SELECT repeat(repeat('x', 10000), 10000)")["rows"]
    assert value["bytes"] == 100_000_000 and peak_mb(db) < before + 10
