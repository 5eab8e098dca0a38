import assert from "node:assert/strict";
import { resolve } from "node:path";
import { test } from "node:test";
import { confine } from "../src/files.ts";
import { PublicError } from "../src/runtime/errors.ts";
import { fenced } from "../src/untrusted.ts";

const root = resolve("folder");

test("confine refuses what is outside or hidden", () => {
  for (const name of ["../secret.md", "a/../../secret.md", "/etc/hosts", ".env"]) {
    assert.throws(() => confine(root, name), PublicError);
  }
});

test("confine allows a subfolder", () => {
  assert.equal(confine(root, "a/b.md"), resolve(root, "a", "b.md"));
});

test("text cannot close its fence", () => {
  assert.equal(fenced("```"), "````\n```\n````");
});
