// The process that runs SQL. It answers each message from sqlite-pool.ts with one of its own.
// node:sqlite cannot be interrupted, even in a worker thread, but a process can always be killed.
import { closeSync, existsSync, openSync, readFileSync, readSync, statSync } from "node:fs";
import { constants, DatabaseSync, type SQLOutputValue } from "node:sqlite";
import { parentPort, Worker } from "node:worker_threads";

export type Request = {
  path: string;
  sql: string;
  parameters: string[];
  rows: number;
  bytes: number;
  seconds: number;
};
export type Value = number | string | Record<string, string | boolean | number> | null;
export type Result = { columns: string[]; rows: Value[][]; cut: "rows" | "bytes" | null };
/** `refused` is the key of a message in sqlite-pool.ts, and `error` is SQLite's own. */
export type Reply = Result | { refused: string } | { error: string };

const MAX_VALUE_BYTES = 100_000_000;
const MAX_HEAP_BYTES = 500_000_000;
const PREVIEW_BYTES = 1000;
const BLOB_PREVIEW_BYTES = 64;
// A PRAGMA with no argument only reports, except for these.
const ACTING_PRAGMAS = /^(optimize|wal_checkpoint|incremental_vacuum)$/i;
// A PRAGMA with an argument sets something, except for these.
const ASKING_PRAGMAS = /^(table|index|foreign_key|integrity|quick)_(x?info|list|check)$/i;
const COMMENTS = /--[^\n]*|\/\*.*?(?:\*\/|$)/gs;
const QUOTED = RegExp(`${COMMENTS.source}|'[^']*'|\`[^\`]*\`|\\[[^\\]]*]|"((?:[^"]|"")*)"`, "gs");
// How the driver and SQLite word what sqlite-pool.ts explains.
const REFUSALS = {
  regexp: /^(no such|not authorized to use) function: regexp/i,
  read_only: /^(not authorized|authorization denied|attempt to write|statement has been final)/,
  memory: /^out of memory/,
  not_text: /^The encoded data/,
  not_file: /^E[A-Z]+:/,
};

/** SQLite asks this as it compiles. A read-only connection still lets ATTACH make files. */
function authorize(action: number, name: string | null, argument: string | null): number {
  let denied = action === constants.SQLITE_ATTACH; // VACUUM INTO attaches too.
  if (action === constants.SQLITE_PRAGMA && name) {
    denied = ACTING_PRAGMAS.test(name) || (argument !== null && !ASKING_PRAGMAS.test(name));
  }
  // Where a build has a REGEXP, it must match the whole text.
  if (action === constants.SQLITE_FUNCTION) denied = argument === "regexp";
  return denied ? constants.SQLITE_DENY : constants.SQLITE_OK;
}

function run(request: Request, immutable: boolean): Reply {
  const { path, sql, parameters } = request;
  const isScript = /\.sql$/i.test(path);
  // Not pathToFileURL(), which makes a host of a network share's name, and SQLite refuses that.
  const uri = `file:${encodeURIComponent(path)}?mode=ro&immutable=${Number(immutable)}`;
  const db = new DatabaseSync(isScript ? ":memory:" : uri, {
    readOnly: !isScript,
    timeout: request.seconds * 500, // For a writer's lock, with time left to say so.
    readBigInts: true,
    returnArrays: true,
    enableForeignKeyConstraints: false, // A script may fill its tables in any order.
    enableDoubleQuotedStringLiterals: true, // Old views rely on them.
  });
  try {
    Object.assign(Reflect.get(db, "limits"), { length: MAX_VALUE_BYTES });
    db.exec(`PRAGMA hard_heap_limit = ${MAX_HEAP_BYTES}`);
    if (isScript) db.exec(new TextDecoder("utf-8", { fatal: true }).decode(readFileSync(path)));
    db.exec("PRAGMA query_only = ON");
    db.setAuthorizer(authorize);
    checkNames(db, sql);
    const statement = db.prepare(sql);
    // The driver would ignore a second statement, and take NULL for a placeholder.
    const rest = sql.slice(statement.sourceSQL.length).replace(COMMENTS, "");
    if (/[^\s;]/.test(rest)) return { refused: "one_statement" };
    if (!parameters.length && statement.expandedSQL !== statement.sourceSQL) {
      return { refused: "placeholder" };
    }
    const columns = statement.columns().map((column) => column.name);
    if (!columns.length) return { refused: "read_only" };
    // An immutable connection has no journal, so it would misreport the file's mode.
    if (immutable && `${columns}` === "journal_mode" && /pragma/i.test(sql)) {
      return { columns, rows: [["wal"]], cut: null };
    }
    const source = statement.iterate(...parameters) as Iterable<unknown>;
    return collect(columns, source as Iterable<SQLOutputValue[]>, request.rows, request.bytes);
  } finally {
    db.close();
  }
}

/** SQLite takes a misspelt "name" for a string. In backticks it is the error it should be. */
function checkNames(db: DatabaseSync, sql: string): void {
  const strict = sql.replace(QUOTED, (text, name?: string) =>
    name === undefined ? text : `\`${name.replaceAll('""', '"').replaceAll("`", "``")}\``,
  );
  if (strict !== sql) db.prepare(strict);
}

/** Takes rows one at a time, so that memory does not grow with the table. */
function collect(
  columns: string[],
  source: Iterable<SQLOutputValue[]>,
  maxRows: number,
  maxBytes: number,
): Result {
  const result: Result = { columns, rows: [], cut: null };
  const whole = maxBytes - size(columns);
  let room = whole;
  let crowded = false;
  for (const values of source) {
    if (result.rows.length === maxRows) return { ...result, cut: "rows" };
    let row = values.map((value) => encode(value, maxBytes));
    if (crowded) row = row.map(shortBlob);
    if (size(row) > whole) {
      // It would not fit even alone.
      const preview = Math.min(PREVIEW_BYTES, Math.floor(maxBytes / (8 * columns.length)));
      row = values.map((value) => encode(value, preview));
      result.cut = "bytes";
    }
    room -= size(row);
    result.rows.push(row);
    if (room < 0 && !crowded) {
      // More rows are worth more than whole BLOBs.
      result.rows = result.rows.map((each) => each.map(shortBlob));
      result.cut = "bytes";
      room = result.rows.reduce((left, each) => left - size(each), whole);
      crowded = true;
    }
    if (room < 0) return { ...result, rows: result.rows.slice(0, -1) };
  }
  return result;
}

function shortBlob(value: Value): Value {
  if (typeof value !== "object" || value?.type !== "blob") return value;
  const hex = String(value.value);
  if (hex.length <= 2 * BLOB_PREVIEW_BYTES) return value;
  const bytes = value.bytes ?? hex.length / 2;
  return { ...value, value: hex.slice(0, 2 * BLOB_PREVIEW_BYTES), cut: true, bytes };
}

/** The value itself if JSON holds it exactly. Otherwise, an object that says what it is. */
function encode(value: SQLOutputValue, limit: number): Value {
  if (typeof value === "bigint") {
    const number = Number(value);
    return Number.isSafeInteger(number) ? number : { type: "integer", value: String(value) };
  }
  if (typeof value === "number") {
    return Number.isFinite(value) ? value : { type: "real", value: String(value) };
  }
  if (typeof value === "string") {
    const bytes = Buffer.byteLength(value);
    if (bytes > limit) {
      const { read } = new TextEncoder().encodeInto(value, new Uint8Array(limit));
      return { type: "text", value: value.slice(0, read), cut: true, bytes };
    }
    // U+FFFD stands for bytes that are not UTF-8.
    return value.includes("\ufffd") ? { type: "text", value, lossy: true } : value;
  }
  if (value === null) return null;
  const blob = { type: "blob", value: Buffer.from(value.subarray(0, limit)).toString("hex") };
  return value.length > limit ? { ...blob, cut: true, bytes: value.length } : blob;
}

function size(value: unknown): number {
  return Buffer.byteLength(JSON.stringify(value)) + 1;
}

/** The version of a WAL database that no program has open, or null for any other file. */
function restingVersion(path: string): string | null {
  const info = statSync(path, { bigint: true });
  const header = Buffer.alloc(20);
  const file = openSync(path, "r");
  readSync(file, header);
  closeSync(file);
  const isWal = header[18] === 2 && header[19] === 2;
  return isWal && !existsSync(`${path}-wal`) ? `${info.mtimeNs} ${info.size}` : null;
}

/** Even a reader leaves two files beside a resting WAL database, unless it is immutable. */
function read(request: Request): Reply {
  for (let attempt = 0; attempt < 10; attempt++) {
    const version = restingVersion(request.path);
    const reply = explained(() => run(request, version !== null));
    // Otherwise a writer came meanwhile, so read again.
    if (version === null || version === restingVersion(request.path)) return reply;
  }
  return { refused: "busy" };
}

function explained(attempt: () => Reply): Reply {
  try {
    return attempt();
  } catch (error) {
    const { message } = error as Error;
    const known = Object.entries(REFUSALS).find(([, words]) => words.test(message));
    return known ? { refused: known[0] } : { error: message };
  }
}

const answer = (request: Request) => explained(() => read(request));

if (parentPort) {
  parentPort.on("message", (request) => parentPort?.postMessage(answer(request)));
} else {
  // A query blocks this thread, so another one stops the process if the server is gone.
  const watch = `setInterval(() => {
    if (process.ppid !== ${process.ppid}) process.kill(process.pid, "SIGKILL");
  }, 500)`;
  new Worker(watch, { eval: true }).unref();
  process.on("message", (request: Request) => process.send?.(answer(request)));
}
