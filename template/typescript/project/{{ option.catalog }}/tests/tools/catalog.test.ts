import assert from "node:assert/strict";
import type { Client } from "@modelcontextprotocol/client";
import { clientTest } from "../client.ts";
import { sentBy } from "../fake-api.ts";

async function answer(client: Client, name: string, input: Record<string, unknown>) {
  const [first] = (await client.callTool({ name, arguments: input })).content;
  assert.equal(first?.type, "text");
  return JSON.parse(first.text);
}

clientTest("the catalog describes what it finds", async (client) => {
  for (const found of (await answer(client, "search_operations", { query: "" })).operations) {
    const described = await answer(client, "describe_operation", { name: found.name });
    assert.equal(described.request, found.request);
  }
});

clientTest("the catalog sends nothing for an unknown name", async (client) => {
  const call = { name: "call_read_operation", arguments: { name: "no such operation" } };
  const sent = await sentBy(async () => assert.ok((await client.callTool(call)).isError));
  assert.deepEqual(sent, []);
});
