import assert from "node:assert/strict";
import { Now } from "../../src/machine.ts";
import { clientTest } from "../client.ts";

clientTest("current_datetime carries its zone", async (client) => {
  const result = await client.callTool({ name: "current_datetime" });
  assert.match(Now.parse(result.structuredContent).datetime, /[+-]\d\d:\d\d$/);
});
