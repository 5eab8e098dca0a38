// Ask questions of the SQLite file in DATABASE_PATH. Nothing here knows about MCP.
import * as z from "zod";
import { PublicError } from "./runtime/errors.ts";
import * as settings from "./settings.ts";
import { run } from "./sqlite-pool.ts";

const SCHEMA_CUT = "-- Cut here. Use list_tables and describe_table for the rest.";
const OWN = "substr(name, 1, 7) != 'sqlite_'";
const TABLES = "SELECT name, type, sql FROM sqlite_master WHERE type IN ('table', 'view')";
const TABLE = `${TABLES} AND name = ? COLLATE NOCASE`;
const COLUMNS = `SELECT name, type, "notnull", dflt_value, pk FROM pragma_table_xinfo(?)
  WHERE hidden != 1`;
// A foreign key that names no column points at the other table's primary key.
const FOREIGN_KEYS = `SELECT id, "table", "from",
  coalesce("to", (SELECT name FROM pragma_table_info(f."table") WHERE pk = f.seq + 1))
  FROM pragma_foreign_key_list(?) f ORDER BY id DESC, seq`;
const INDEXES = `SELECT l.name, l."unique", i.name, (SELECT sql FROM sqlite_master WHERE name = l.name)
  FROM pragma_index_list(?) l, pragma_index_info(l.name) i ORDER BY l.name, i.seqno`;

// With a title, Zod writes anyOf instead of a list of types, which some clients cannot read.
const Text = z.string().meta({ title: "Text" }).nullable();
const Tagged = z.object({}).catchall(z.union([z.string(), z.boolean(), z.int()]));
const Table = z.object({ name: z.string(), type: z.string() });

export const Rows = z.object({
  columns: z.array(z.string()),
  rows: z.array(z.array(z.union([z.number(), z.string(), Tagged, z.null()]))),
  truncated: z.boolean(),
  note: Text,
});

export const Tables = z.object({ tables: z.array(Table) });

export const Description = Table.extend({
  columns: z.array(
    z.object({ name: z.string(), type: z.string(), not_null: z.boolean(), default: Text }),
  ),
  primary_key: z.array(z.string()),
  foreign_keys: z.array(
    z.object({ columns: z.array(z.string()), table: z.string(), references: z.array(Text) }),
  ),
  // In an index, a null column stands for an expression.
  indexes: z.array(
    z.object({ name: z.string(), unique: z.boolean(), columns: z.array(Text), sql: Text }),
  ),
  sql: z.string(),
});

type Text = z.infer<typeof Text>;
type Description = z.infer<typeof Description>;

export async function query(sql: string, cancel?: AbortSignal): Promise<z.infer<typeof Rows>> {
  const rows = settings.number("DATABASE_MAX_ROWS", 1000, 1, 1_000_000);
  const size = maxBytes();
  const reply = await run({ sql, parameters: [], rows, bytes: size }, cancel);
  const notes = {
    rows: `Cut at ${rows} rows. Filter, or use LIMIT and OFFSET.`,
    bytes: `Cut to fit ${size} bytes. Ask for less, or use substr().`,
  };
  const note = reply.cut && notes[reply.cut];
  return { columns: reply.columns, rows: reply.rows, truncated: note !== null, note };
}

export async function tables(): Promise<z.infer<typeof Tables>> {
  const sql = `SELECT name, type FROM (${TABLES}) WHERE ${OWN} ORDER BY name`;
  return { tables: (await ask<[string, string]>(sql)).map(([name, type]) => ({ name, type })) };
}

/** The name is bound as a parameter, so it stays a name whatever it holds. */
export async function describe(table: string): Promise<Description> {
  const [found] = await ask<[string, string, string]>(TABLE, table);
  if (!found) throw new PublicError(`No table or view is named ${table}.`);
  const [name, type, sql] = found;
  const columns = await ask<[string, string, number, Text, number]>(COLUMNS, name);
  const keyed = columns.filter((column) => column[4]).sort((a, b) => a[4] - b[4]);
  return {
    name,
    type,
    columns: columns.map(([name, type, notNull, value]) => {
      return { name, type, not_null: notNull === 1, default: value };
    }),
    primary_key: keyed.map(([name]) => name),
    foreign_keys: await foreignKeys(name),
    indexes: await indexes(name),
    sql,
  };
}

export async function schema(): Promise<string> {
  const found = await ask<[string]>(`SELECT sql FROM sqlite_master WHERE ${OWN} ORDER BY rowid`);
  const text = found.map(([sql]) => `${sql};`).join("\n\n");
  const { read } = new TextEncoder().encodeInto(text, new Uint8Array(maxBytes()));
  return read === text.length ? text : `${text.slice(0, read)}\n${SCHEMA_CUT}`;
}

async function foreignKeys(name: string): Promise<Description["foreign_keys"]> {
  const keys = new Map<number, Description["foreign_keys"][number]>();
  const rows = await ask<[number, string, string, Text]>(FOREIGN_KEYS, name);
  for (const [id, table, column, target] of rows) {
    const key = keys.get(id) ?? { columns: [], table, references: [] };
    key.columns.push(column);
    key.references.push(target);
    keys.set(id, key);
  }
  return [...keys.values()];
}

async function indexes(table: string): Promise<Description["indexes"]> {
  const all = new Map<string, Description["indexes"][number]>();
  const rows = await ask<[string, number, Text, Text]>(INDEXES, table);
  for (const [name, unique, column, sql] of rows) {
    const index = all.get(name) ?? { name, unique: unique === 1, columns: [], sql };
    index.columns.push(column);
    all.set(name, index);
  }
  return [...all.values()];
}

function maxBytes(): number {
  return settings.number("DATABASE_MAX_BYTES", 100_000, 1000, 100_000_000);
}

/** Reads the catalogue. The limits set for queries must not hide a table or a column. */
async function ask<Row>(sql: string, ...parameters: string[]): Promise<Row[]> {
  const { rows, cut } = await run({ sql, parameters, rows: 100_000, bytes: 20_000_000 });
  if (cut) throw new PublicError("The schema is too large to list.");
  return rows.map((row) => row.map((v) => (v && typeof v === "object" ? v.value : v)) as Row);
}
