import assert from "node:assert/strict";
import { clientTest } from "../client.ts";

clientTest("summarize_note carries the note in a fence", async (client) => {
  const { messages } = await client.getPrompt({
    name: "summarize_note",
    arguments: { name: "meetings/kickoff.md" },
  });
  assert.ok(messages[0]?.content.type === "text");
  assert.ok(messages[0].content.text.includes("```\n# Kickoff meeting"));
});
