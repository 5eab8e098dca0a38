import assert from "node:assert/strict";
import { clientTest } from "../client.ts";
import { sentBy } from "../fake-api.ts";

const name = "list_books";
const input = {
  author: "a-author",
  format: "paperback",
  page: 1,
};
const request = {
  method: "GET",
  path: "/books",
  query: [
    ["author", "a-author"],
    ["format", "paperback"],
    ["page", "1"],
  ],
};

clientTest(`${name} sends the request`, async (client) => {
  const sent = await sentBy(async () => {
    const result = await client.callTool({ name, arguments: input });
    assert.ok(!result.isError, JSON.stringify(result.content));
  });
  assert.deepEqual(sent, [request]);
});
