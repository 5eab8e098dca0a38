import assert from "node:assert/strict";
import { Rows } from "../../src/database.ts";
import { databaseTest } from "../postgres.ts";

databaseTest("query answers a query", async (client) => {
  const result = await client.callTool({ name: "query", arguments: { sql: "SELECT 6 * 7" } });
  assert.deepEqual(Rows.parse(result.structuredContent).rows, [[42]]);
});

databaseTest("query passes on what PostgreSQL says", async (client) => {
  const result = await client.callTool({ name: "query", arguments: { sql: "SELECT nmae" } });
  assert.equal(result.isError, true);
  assert.match(JSON.stringify(result.content), /nmae/);
});
