import assert from "node:assert/strict";
import { Description } from "../../src/database.ts";
import { clientTest } from "../client.ts";

clientTest("describe_table gives the keys", async (client) => {
  const result = await client.callTool({ name: "describe_table", arguments: { table: "orders" } });
  const table = Description.parse(result.structuredContent);
  assert.deepEqual(table.primary_key, ["id"]);
  assert.equal(table.foreign_keys[0]?.table, "users");
});
