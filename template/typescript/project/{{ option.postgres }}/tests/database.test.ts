import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { query } from "../src/database.ts";
import { check } from "../src/postgres/statement.ts";
import { attempts } from "../src/postgres/url.ts";
import { PublicError } from "../src/runtime/errors.ts";
import { skip } from "./postgres.ts";

describe("before it connects", () => {
  it("refuses more than a read", () => {
    for (const sql of ["DROP TABLE t", "SELECT 1; SELECT 2", "SELECT dblink('', '')"]) {
      assert.throws(() => check(sql), PublicError);
    }
  });

  it("takes a string for a string", () => {
    assert.equal(check("SELECT 'dblink(); DROP';").sql, "SELECT 'dblink(); DROP'");
  });

  it("never quotes a bad URL", () => {
    const discreet = (error: Error) => !error.message.includes("secret");
    assert.throws(() => attempts("postgresql://ana:100%secret@localhost/shop"), discreet);
  });
});

describe("database", { skip }, () => {
  it("is read-only", async () => {
    assert.deepEqual((await query("SHOW transaction_read_only")).rows, [["on"]]);
  });

  it("keeps values exact", async () => {
    const [row] = (await query("SELECT 9007199254740993, 0.10")).rows;
    assert.deepEqual(row, [{ type: "integer", value: "9007199254740993" }, "0.10"]);
  });

  it("marks a result that is cut", async () => {
    const { rows, truncated } = await query("SELECT generate_series(1, 5000)");
    assert.deepEqual([rows.length, truncated], [1000, true]);
  });

  it("stops a runaway query", async (t) => {
    process.env.DATABASE_TIMEOUT = "1";
    t.after(() => delete process.env.DATABASE_TIMEOUT);
    await assert.rejects(query("SELECT pg_sleep(60)"), /1 s/);
  });
});
