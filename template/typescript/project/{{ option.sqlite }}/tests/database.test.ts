import assert from "node:assert/strict";
import { mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterEach, beforeEach, describe, it } from "node:test";
import { query } from "../src/database.ts";
import { PublicError } from "../src/runtime/errors.ts";

const ENDLESS = "WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n)";

describe("database", () => {
  let folder: string;
  let file: string;
  beforeEach(() => {
    folder = mkdtempSync(join(tmpdir(), "database-"));
    file = join(folder, "test.db");
    const db = new (process.getBuiltinModule("node:sqlite").DatabaseSync)(file);
    db.exec("CREATE TABLE t (a); INSERT INTO t VALUES (1)");
    db.close();
    process.env.DATABASE_PATH = file;
  });
  afterEach(() => {
    delete process.env.DATABASE_PATH;
    delete process.env.DATABASE_TIMEOUT;
    rmSync(folder, { recursive: true, maxRetries: 5 });
  });

  it("changes no file", async () => {
    const before = readFileSync(file);
    await assert.rejects(query("WITH x AS (SELECT 1) DELETE FROM t"), PublicError);
    await assert.rejects(query(`VACUUM INTO '${file}.copy'`), PublicError);
    assert.deepEqual(readFileSync(file), before);
    assert.deepEqual(readdirSync(folder), ["test.db"]);
  });

  it("keeps values exact", async () => {
    const [row] = (await query("SELECT 9007199254740993, x'00ff'")).rows;
    assert.deepEqual(row?.[0], { type: "integer", value: "9007199254740993" });
    assert.deepEqual(row?.[1], { type: "blob", value: "00ff" });
  });

  it("marks a result that is cut", async () => {
    const { rows, truncated } = await query(`${ENDLESS} SELECT i FROM n`);
    assert.deepEqual([rows.length, truncated], [1000, true]);
  });

  it("stops a runaway query", async () => {
    process.env.DATABASE_TIMEOUT = "1";
    await assert.rejects(query(`${ENDLESS} SELECT count(*) FROM n`), /1 s/);
  });
});
