import assert from "node:assert/strict";
import { clientTest } from "../client.ts";

clientTest("system_info holds only these facts", async (client) => {
  const [content] = (await client.readResource({ uri: "env://system" })).contents;
  assert.ok(content && "text" in content);
  const facts = Object.keys(JSON.parse(content.text));
  assert.deepEqual(facts, ["os", "release", "architecture", "cpus", "runtime"]);
});
