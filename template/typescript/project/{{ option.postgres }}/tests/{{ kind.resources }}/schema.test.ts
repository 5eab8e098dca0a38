import assert from "node:assert/strict";
import { databaseTest } from "../postgres.ts";

databaseTest("schema gives the schema", async (client) => {
  const [content] = (await client.readResource({ uri: "db://schema" })).contents;
  assert.ok(content && "text" in content);
  assert.match(content.text, /CREATE |^$/); // The database may be empty.
});
