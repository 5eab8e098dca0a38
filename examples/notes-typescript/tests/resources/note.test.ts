import assert from "node:assert/strict";
import { clientTest } from "../client.ts";

const uri = "notes://meetings%2Fkickoff.md";

clientTest("note lists and reads a note", async (client) => {
  assert.ok((await client.listResources()).resources.some((resource) => resource.uri === uri));
  const [content] = (await client.readResource({ uri })).contents;
  assert.ok(content && "text" in content);
  assert.ok(content.text.includes("Kickoff meeting"));
});
