import assert from "node:assert/strict";
import { clientTest } from "../client.ts";
import { sentBy } from "../fake-api.ts";

clientTest("list_tasks sends the filter and the token", async (client) => {
  const sent = await sentBy(async () => {
    process.env.API_TOKEN = "a-test-token";
    const result = await client.callTool({ name: "list_tasks", arguments: { done: false } });
    assert.ok(!result.isError, JSON.stringify(result.content));
  });
  assert.deepEqual(sent, [
    {
      method: "GET",
      path: "/tasks",
      query: [["done", "false"]],
      headers: { authorization: "Bearer a-test-token" },
    },
  ]);
});
