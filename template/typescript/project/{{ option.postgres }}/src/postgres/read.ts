// Run the model's statement, or a query of the catalogue, and say why if it fails.
import { type Client, DatabaseError, Query } from "pg";
import { PublicError } from "../runtime/errors.ts";
import { run } from "./pool.ts";
import { bounded, decode, type Limits, limited, Result } from "./rows.ts";
import { check, REFUSALS } from "./statement.ts";

const MAX_MESSAGE = 2000; // An error may quote a whole value.
// How PostgreSQL words a write that it finds where only a query may stand.
const WRITE = /near "(insert|update|delete|merge)"|data-modifying|\.\.\. INTO/i;

export async function query(text: string, limits: Limits, cancel?: AbortSignal): Promise<Result> {
  const { sql, isQuery } = check(text);
  const read = isQuery ? select : report;
  return run((client, abandon) => read(client, sql, limits, abandon), cancel).catch(explain);
}

export async function catalog<T>(sql: string, ...parameters: string[]): Promise<T[]> {
  const { rows } = await run((client) => client.query(one(sql), parameters)).catch(explain);
  return rows.map(([value]) => JSON.parse(value));
}

async function select(client: Client, sql: string, limits: Limits, abandon: () => void) {
  const empty = limited(sql, 0);
  const { fields } = await client.query(one(empty)).catch((error) => {
    const atEnd = error.code === "42601" && error.position > [...empty].lastIndexOf("\n");
    throw atEnd ? new PublicError(REFUSALS.incomplete) : error;
  });
  const names = fields.map((field) => field.name);
  const types = fields.map((field) => field.dataTypeID);
  const result = new Result(names, limits);
  return new Promise<Result>((resolve, reject) => {
    const stream = client.query(new Query(one(bounded(sql, types, limits))));
    stream.on("error", reject).on("end", () => resolve(result));
    stream.on("row", (row) => {
      if (result.full) return;
      result.add(types.map((type, column) => decode(row[column], type)));
      if (!result.full) return;
      abandon();
      resolve(result);
    });
  });
}

/** EXPLAIN and SHOW, which give a few rows of text. */
async function report(client: Client, sql: string, limits: Limits): Promise<Result> {
  const { fields, rows } = await client.query(one(sql));
  const names = fields.map((field) => field.name);
  const result = new Result(names, limits);
  for (const row of rows) result.add(row);
  return result;
}

/** In the extended protocol, PostgreSQL takes only one statement. */
function one(text: string) {
  return { text, rowMode: "array", queryMode: "extended" } as const;
}

function explain(error: unknown): never {
  if (error instanceof DatabaseError) {
    const parts = [error.message, error.detail, error.hint];
    const message = parts.flatMap((part) => part?.slice(0, MAX_MESSAGE) ?? []).join("\n");
    const writes = error.code === "25006" || WRITE.test(message);
    throw new PublicError(writes ? REFUSALS.readOnly : message);
  }
  const lost = error instanceof Error && /^Connection terminated|ECONNRESET/.test(error.message);
  throw lost ? new PublicError(error.message) : error;
}
