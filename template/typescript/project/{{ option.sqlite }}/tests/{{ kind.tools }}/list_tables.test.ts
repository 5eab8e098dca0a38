import assert from "node:assert/strict";
import { Tables } from "../../src/database.ts";
import { clientTest } from "../client.ts";

clientTest("list_tables lists the tables", async (client) => {
  const result = await client.callTool({ name: "list_tables" });
  const names = Tables.parse(result.structuredContent).tables.map((table) => table.name);
  assert.deepEqual(names, ["orders", "users"]);
});
