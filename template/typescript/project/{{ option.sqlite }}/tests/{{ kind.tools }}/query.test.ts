import assert from "node:assert/strict";
import { Rows } from "../../src/database.ts";
import { clientTest } from "../client.ts";

clientTest("query answers a query", async (client) => {
  const sql = "SELECT count(*) FROM users";
  const result = await client.callTool({ name: "query", arguments: { sql } });
  assert.deepEqual(Rows.parse(result.structuredContent).rows, [[100]]);
});

clientTest("query passes on what SQLite says", async (client) => {
  const sql = "SELECT nmae FROM users";
  const result = await client.callTool({ name: "query", arguments: { sql } });
  assert.equal(result.isError, true);
  assert.match(JSON.stringify(result.content), /no such column: nmae/);
});
