import assert from "node:assert/strict";
import { Results } from "../../src/search.ts";
import { clientTest } from "../client.ts";

clientTest("search_notes puts the best note first", async (client) => {
  const result = await client.callTool({
    name: "search_notes",
    arguments: { query: "BUDGET" },
  });
  assert.equal(Results.parse(result.structuredContent).results[0]?.name, "meetings/kickoff.md");
});
