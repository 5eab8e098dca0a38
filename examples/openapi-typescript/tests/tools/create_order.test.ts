import assert from "node:assert/strict";
import { clientTest } from "../client.ts";
import { sentBy } from "../fake-api.ts";

const name = "create_order";
const input = {
  lines: [{ isbn: "a-isbn" }],
  giftNote: "a-gift-note",
};
const request = {
  method: "POST",
  path: "/orders",
  media: "application/json",
  body: { lines: [{ isbn: "a-isbn" }], giftNote: "a-gift-note" },
};

clientTest(`${name} sends the request`, async (client) => {
  const sent = await sentBy(async () => {
    const result = await client.callTool({ name, arguments: input });
    assert.ok(!result.isError, JSON.stringify(result.content));
  });
  assert.deepEqual(sent, [request]);
});
