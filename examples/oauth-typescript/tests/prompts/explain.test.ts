import assert from "node:assert/strict";
import { clientTest } from "../client.ts";

clientTest("explain names the topic", async (client) => {
  const { messages } = await client.getPrompt({ name: "explain", arguments: { topic: "DNS" } });
  assert.ok(messages[0]?.content.type === "text");
  assert.match(messages[0].content.text, /DNS/);
});
