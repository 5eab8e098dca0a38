import assert from "node:assert/strict";
import { Excerpt } from "../../src/excerpts.ts";
import { clientTest } from "../client.ts";

clientTest("read_file reads a file", async (client) => {
  const result = await client.callTool({ name: "read_file", arguments: { path: "hello.txt" } });
  assert.match(Excerpt.parse(result.structuredContent).text, /FILES_ROOT/);
});

clientTest("read_file stays in the folder", async (client) => {
  const result = await client.callTool({ name: "read_file", arguments: { path: "../README.md" } });
  assert.equal(result.isError, true);
});
