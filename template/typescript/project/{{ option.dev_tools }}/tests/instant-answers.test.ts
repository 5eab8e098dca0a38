import assert from "node:assert/strict";
import { test } from "node:test";
import { flatten } from "../src/instant-answers.ts";

test("flatten puts groups after the abstract", () => {
  const reply = { RelatedTopics: [{ Topics: [{ Text: "b" }] }, { Text: "c" }], AbstractText: "a" };
  const texts = [...flatten(reply)].map((answer) => answer.text);
  assert.deepEqual(texts, ["a", "b", "c"]);
});

test("flatten passes over empty and odd fields", () => {
  assert.deepEqual([...flatten({ Answer: { id: 1 }, AbstractText: "", Results: "" })], []);
});
