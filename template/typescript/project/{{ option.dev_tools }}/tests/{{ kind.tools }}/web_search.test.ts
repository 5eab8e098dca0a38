import assert from "node:assert/strict";
import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { Answers } from "../../src/instant-answers.ts";
import { clientTest } from "../client.ts";

clientTest("web_search asks a stand-in for the API", async (client) => {
  const api = createServer((_, response) => response.end('{"Answer": "42"}'));
  await once(api.listen(0, "127.0.0.1"), "listening");
  process.env.SEARCH_URL = `http://127.0.0.1:${(api.address() as AddressInfo).port}`;
  try {
    const result = await client.callTool({ name: "web_search", arguments: { query: "6 * 7" } });
    assert.deepEqual(Answers.parse(result.structuredContent).results, [{ text: "42", url: "" }]);
  } finally {
    api.close();
  }
});
