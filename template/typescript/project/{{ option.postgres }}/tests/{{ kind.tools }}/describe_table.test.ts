import assert from "node:assert/strict";
import { Description } from "../../src/database.ts";
import { databaseTest } from "../postgres.ts";

databaseTest("describe_table gives the keys", async (client) => {
  const table = "pg_catalog.pg_class";
  const result = await client.callTool({ name: "describe_table", arguments: { table } });
  assert.deepEqual(Description.parse(result.structuredContent).primary_key, ["oid"]);
});
