import assert from "node:assert/strict";
import { clientTest } from "../client.ts";

clientTest("code_review carries the code in a fence", async (client) => {
  const { messages } = await client.getPrompt({ name: "code_review", arguments: { code: "x" } });
  assert.ok(messages[0]?.content.type === "text");
  assert.match(messages[0].content.text, /```\nx\n```$/);
});
