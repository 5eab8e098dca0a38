import assert from "node:assert/strict";
import { clientTest } from "../client.ts";
import { sentBy } from "../fake-api.ts";

const request = { method: "POST", path: "/tasks", media: "application/json", body: { title: "A" } };

for (const confirm of [true, false]) {
  clientTest(
    `create_task ${confirm ? "writes if confirmed" : "sends nothing if not confirmed"}`,
    async (client) => {
      const answer = { action: "accept", content: { confirm } } as const;
      client.setRequestHandler("elicitation/create", () => answer);
      const call = { name: "create_task", arguments: { title: "A" } };
      assert.deepEqual(await sentBy(() => client.callTool(call)), confirm ? [request] : []);
    },
    { capabilities: { elicitation: {} } },
  );
}
