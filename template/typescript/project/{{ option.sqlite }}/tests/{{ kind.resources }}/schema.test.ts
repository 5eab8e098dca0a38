import assert from "node:assert/strict";
import { clientTest } from "../client.ts";

clientTest("schema gives the schema", async (client) => {
  const [content] = (await client.readResource({ uri: "db://schema" })).contents;
  assert.ok(content && "text" in content);
  assert.match(content.text, /CREATE TABLE orders/);
});
