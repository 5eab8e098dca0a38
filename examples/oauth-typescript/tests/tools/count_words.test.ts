import assert from "node:assert/strict";
import { clientTest } from "../client.ts";

clientTest("count_words counts words and characters", async (client) => {
  const result = await client.callTool({
    name: "count_words",
    arguments: { text: "one two  three" },
  });
  assert.deepEqual(result.structuredContent, { words: 3, characters: 14 });
});
