import assert from "node:assert/strict";
import { test } from "node:test";
import { now } from "../src/machine.ts";

test("local time and UTC are the same moment", () => {
  const { datetime, utc } = now();
  assert.deepEqual(new Date(datetime), new Date(utc));
});
