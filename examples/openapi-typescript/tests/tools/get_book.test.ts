import assert from "node:assert/strict";
import { clientTest } from "../client.ts";
import { sentBy } from "../fake-api.ts";

const name = "get_book";
const input = {
  isbn: "a-isbn",
};
const request = {
  method: "GET",
  path: "/books/a-isbn",
};

clientTest(`${name} sends the request`, async (client) => {
  const sent = await sentBy(async () => {
    const result = await client.callTool({ name, arguments: input });
    assert.ok(!result.isError, JSON.stringify(result.content));
  });
  assert.deepEqual(sent, [request]);
});
