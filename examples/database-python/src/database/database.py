"""Ask questions of the SQLite file in DATABASE_PATH. Nothing here knows about MCP."""

from typing import Annotated, Any

from pydantic import BaseModel, WithJsonSchema

from . import settings, sqlite_pool
from .sqlite_pool import DatabaseError

# What the model may be told about.
ERRORS = (DatabaseError, settings.SettingError)

SCHEMA_CUT = "-- Cut here. Use list_tables and describe_table for the rest."
OWN = "substr(name, 1, 7) != 'sqlite_'"
TABLES = "SELECT name, type, sql FROM sqlite_master WHERE type IN ('table', 'view')"
COLUMNS = """SELECT name, type, "notnull", dflt_value, pk FROM pragma_table_xinfo(?)
    WHERE hidden != 1"""
# A foreign key that names no column points at the other table's primary key.
FOREIGN_KEYS = """SELECT id, "table", "from",
    coalesce("to", (SELECT name FROM pragma_table_info(f."table") WHERE pk = f.seq + 1))
    FROM pragma_foreign_key_list(?) f ORDER BY id DESC, seq"""
INDEXES = """SELECT l.name, l."unique", i.name, (SELECT sql FROM sqlite_master WHERE name = l.name)
    FROM pragma_index_list(?) l, pragma_index_info(l.name) i ORDER BY l.name, i.seqno"""


class Rows(BaseModel):
    columns: list[str]
    rows: list[list[int | float | str | dict[str, str | bool | int] | None]]
    truncated: bool
    note: str | None


class Table(BaseModel):
    name: str
    type: str


class Column(BaseModel):
    name: str
    type: str
    not_null: bool
    default: str | None


class ForeignKey(BaseModel):
    columns: list[str]
    table: str
    references: list[str | None]


class Index(BaseModel):
    name: str
    unique: bool
    columns: list[str | None]  # None stands for an expression.
    sql: str | None


# WithJsonSchema writes a nested model out in place, because some hosts reject a $ref.
class Tables(BaseModel):
    tables: list[Annotated[Table, WithJsonSchema(Table.model_json_schema())]]


class Description(Table):
    columns: list[Annotated[Column, WithJsonSchema(Column.model_json_schema())]]
    primary_key: list[str]
    foreign_keys: list[Annotated[ForeignKey, WithJsonSchema(ForeignKey.model_json_schema())]]
    indexes: list[Annotated[Index, WithJsonSchema(Index.model_json_schema())]]
    sql: str


async def query(sql: str) -> Rows:
    rows, size = settings.number("DATABASE_MAX_ROWS", 1000, 1, 1_000_000), _max_bytes()
    reply = await sqlite_pool.run(sql, [], rows, size)
    notes = {
        "rows": f"Cut at {rows} rows. Filter, or use LIMIT and OFFSET.",
        "bytes": f"Cut to fit {size} bytes. Ask for less, or use substr().",
    }
    note = notes.get(reply["cut"])
    return Rows(columns=reply["columns"], rows=reply["rows"], truncated=bool(note), note=note)


async def tables() -> Tables:
    found = await _ask(f"SELECT name, type FROM ({TABLES}) WHERE {OWN} ORDER BY name")
    return Tables(tables=[Table(name=name, type=kind) for name, kind in found])


async def describe(table: str) -> Description:
    """The name is bound as a parameter, so it stays a name whatever it holds."""
    found = await _ask(f"{TABLES} AND name = ? COLLATE NOCASE", table)
    if not found:
        raise DatabaseError(f"No table or view is named {table}.")
    [(table, kind, definition)] = found
    columns = await _ask(COLUMNS, table)
    keys: dict[int, ForeignKey] = {}
    for number, other, column, target in await _ask(FOREIGN_KEYS, table):
        key = keys.setdefault(number, ForeignKey(columns=[], table=other, references=[]))
        key.columns.append(column)
        key.references.append(target)
    indexes: dict[str, Index] = {}
    for name, unique, column, sql in await _ask(INDEXES, table):
        index = indexes.setdefault(name, Index(name=name, unique=unique, columns=[], sql=sql))
        index.columns.append(column)
    return Description(
        name=table,
        type=kind,
        columns=[
            Column(name=name, type=declared, not_null=not_null, default=default)
            for name, declared, not_null, default, _ in columns
        ],
        primary_key=[name for _, name in sorted((at, name) for name, *_, at in columns if at)],
        foreign_keys=list(keys.values()),
        indexes=list(indexes.values()),
        sql=definition,
    )


async def schema() -> str:
    found = await _ask(f"SELECT sql FROM sqlite_master WHERE {OWN} ORDER BY rowid")
    data, limit = "\n\n".join(f"{sql};" for (sql,) in found).encode(), _max_bytes()
    text = data[:limit].decode(errors="ignore")
    return text if len(data) <= limit else f"{text}\n{SCHEMA_CUT}"


def _max_bytes() -> int:
    return settings.number("DATABASE_MAX_BYTES", 100_000, 1000, 100_000_000)


async def _ask(sql: str, *parameters: str) -> list[list[Any]]:
    """Read the catalogue. The limits set for queries must not hide a table or a column."""
    reply = await sqlite_pool.run(sql, list(parameters), 100_000, 20_000_000)
    if reply["cut"]:
        raise DatabaseError("The schema is too large to list.")
    return [[v["value"] if isinstance(v, dict) else v for v in row] for row in reply["rows"]]
