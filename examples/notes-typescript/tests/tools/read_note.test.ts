import assert from "node:assert/strict";
import { clientTest } from "../client.ts";

clientTest("read_note reads a note", async (client) => {
  const result = await client.callTool({
    name: "read_note",
    arguments: { name: "meetings/kickoff.md" },
  });
  assert.ok(JSON.stringify(result.structuredContent).includes("Kickoff meeting"));
});

clientTest("read_note stays in the folder", async (client) => {
  const result = await client.callTool({
    name: "read_note",
    arguments: { name: "../README.md" },
  });
  assert.equal(result.isError, true);
});
