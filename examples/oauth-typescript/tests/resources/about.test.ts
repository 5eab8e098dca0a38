import assert from "node:assert/strict";
import { clientTest } from "../client.ts";

clientTest("about says what the server is for", async (client) => {
  const [content] = (await client.readResource({ uri: "info://about" })).contents;
  assert.ok(content && "text" in content);
  assert.equal(content.text, "This server counts words and explains topics.");
});
