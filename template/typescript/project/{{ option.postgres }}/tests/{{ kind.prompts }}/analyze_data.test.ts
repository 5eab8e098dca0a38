import assert from "node:assert/strict";
import { databaseTest } from "../postgres.ts";

databaseTest("analyze_data carries the question and the schema", async (client) => {
  const { messages } = await client.getPrompt({
    name: "analyze_data",
    arguments: { question: "Who buys most?" },
  });
  assert.ok(messages[0]?.content.type === "text");
  assert.match(messages[0].content.text, /^Who buys most\?.*```$/s);
});
