import assert from "node:assert/strict";
import { clientTest } from "../client.ts";

clientTest("recent_logs gives the log", async (client) => {
  const [content] = (await client.readResource({ uri: "logs://app/recent" })).contents;
  assert.ok(content && "text" in content);
  assert.match(content.text, /POST \/checkout 502/);
});
