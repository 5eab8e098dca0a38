// Run each query in a child process, and kill it if it takes too long or is cancelled.
import { type ChildProcess, fork } from "node:child_process";
import { once } from "node:events";
import { existsSync, realpathSync, statSync } from "node:fs";
import { extname, join } from "node:path";
import { Worker } from "node:worker_threads";
import { currentSignal } from "./runtime/cancellation.ts";
import { PublicError } from "./runtime/errors.ts";
import * as settings from "./settings.ts";
import type { Reply, Request, Result } from "./sqlite.child.ts";

const NODE = "24.16";
const MAX_CHILDREN = 8;
// The source beside this file in tests, and the bundle beside main.js otherwise.
const CHILD = join(import.meta.dirname, `sqlite.child${extname(import.meta.filename)}`);
const OTHER_KINDS = /^(postgres)?[\w+]*:\/\/|\.([ct]sv|xls.?|ods)$/i;
const REFUSALS: Record<string, string> = {
  missing: "The file set in DATABASE_PATH does not exist.",
  not_file: "DATABASE_PATH is not a file that can be read.",
  not_text: "The script set in DATABASE_PATH is not UTF-8 text.",
  not_sqlite: "DATABASE_PATH must be a SQLite file. MySQL, CSV and Excel are not supported.",
  is_postgres: "DATABASE_PATH is a URL. Run: mcp-new update --set engine=postgres",
  regexp: "REGEXP is not available. Use LIKE or GLOB.",
  read_only: "Refused. The database is read-only, so send a statement that only reads.",
  one_statement: "Send one statement at a time.",
  placeholder: "Write the values in the SQL. There is nothing to fill a placeholder with.",
  memory: "The query needs too much memory. Ask for less.",
  busy: "The database kept changing. Try again.",
  crashed: "The query ended without an answer.",
};

/**
 * Stands in for a process inside Claude Desktop, whose Node is part of Electron and cannot fork.
 * A thread can be stopped only between rows, so a query that is given up may run on.
 */
class Thread extends Worker {
  connected = true;
  send = (request: Request) => this.postMessage(request);
  kill = () => void this.terminate();
}

const idle: (ChildProcess | Thread)[] = [];
const waiting: (() => void)[] = [];
let slots = MAX_CHILDREN;

requireSqlite();

/** The `columns` and `rows` of one statement, and the limit that `cut` them, if any. */
export async function run(
  query: Omit<Request, "path" | "seconds">,
  cancel = currentSignal(),
): Promise<Result> {
  const seconds = settings.number("DATABASE_TIMEOUT", 10, 1, 3600);
  const request = { ...query, path: path(), seconds };
  if (slots-- <= 0) await new Promise<void>((resume) => waiting.push(resume));
  try {
    cancel?.throwIfAborted(); // It may have waited long.
    const reply = await exchange(request, cancel);
    if ("columns" in reply) return reply;
    throw new PublicError("error" in reply ? reply.error : REFUSALS[reply.refused]);
  } finally {
    slots++;
    waiting.shift()?.();
  }
}

async function exchange(request: Request, cancel?: AbortSignal): Promise<Reply> {
  const child = take();
  const { seconds } = request;
  const stop = new AbortController();
  const abort = () => stop.abort();
  const timer = setTimeout(abort, seconds * 1000);
  child.once("disconnect", abort);
  try {
    child.send(request);
    const signal = AbortSignal.any(cancel ? [stop.signal, cancel] : [stop.signal]);
    const [reply] = await once(child, "message", { signal });
    idle.push(child);
    return reply;
  } catch {
    child.kill("SIGKILL");
    cancel?.throwIfAborted();
    if (!child.connected || !stop.signal.aborted) return { refused: "crashed" };
    return { error: `Stopped after ${seconds} s. Simplify the query.` };
  } finally {
    clearTimeout(timer);
    child.off("disconnect", abort);
  }
}

function take(): ChildProcess | Thread {
  for (let child = idle.pop(); child; child = idle.pop()) {
    if (child.connected) return child;
  }
  if (process.versions.electron) {
    const thread = new Thread(CHILD, { execArgv: [] });
    thread.unref();
    return thread;
  }
  const child = fork(CHILD, { execArgv: [], stdio: ["ignore", "ignore", "inherit", "ipc"] });
  child.unref(); // An idle child must not keep the server running.
  child.channel?.unref();
  return child;
}

function path(): string {
  const other = OTHER_KINDS.exec(settings.text("DATABASE_PATH"));
  if (other) throw new PublicError(other[1] ? REFUSALS.is_postgres : REFUSALS.not_sqlite);
  const file = settings.path("DATABASE_PATH", join(settings.SAMPLES, "shop.sql"));
  if (!existsSync(file)) throw new PublicError(REFUSALS.missing);
  if (!statSync(file).isFile()) throw new PublicError(REFUSALS.not_file);
  return realpathSync.native(file);
}

/** Older versions lack node:sqlite, or the parts of it that make it safe. */
function requireSqlite(): void {
  const sqlite = process.getBuiltinModule("node:sqlite");
  if (sqlite && "limits" in new sqlite.DatabaseSync(":memory:")) return;
  const found = process.version;
  throw new PublicError(`Needs Node ${NODE} or newer. This is ${found}.`);
}
