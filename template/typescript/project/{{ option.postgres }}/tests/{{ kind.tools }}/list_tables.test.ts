import assert from "node:assert/strict";
import { Tables } from "../../src/database.ts";
import { databaseTest } from "../postgres.ts";

databaseTest("list_tables leaves out the system tables", async (client) => {
  const result = await client.callTool({ name: "list_tables" });
  const names = Tables.parse(result.structuredContent).tables.map((table) => table.name);
  assert.ok(!names.includes("pg_class"));
});
