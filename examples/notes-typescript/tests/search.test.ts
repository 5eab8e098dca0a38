import assert from "node:assert/strict";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterEach, beforeEach, describe, it } from "node:test";
import { search } from "../src/search.ts";

describe("search", () => {
  let vault: string;
  beforeEach(() => {
    vault = mkdtempSync(join(tmpdir(), "notes-"));
    process.env.NOTES_DIR = vault;
  });
  afterEach(() => {
    delete process.env.NOTES_DIR;
    rmSync(vault, { recursive: true });
  });

  it("ignores accents and ranks names first", () => {
    writeFileSync(join(vault, "a.md"), "Reunión, reunión");
    writeFileSync(join(vault, "reunion.md"), "");
    const names = search("REUNION", 10).results.map((match) => match.name);
    assert.deepEqual(names, ["reunion.md", "a.md"]);
  });

  it("sees an edit at once", () => {
    for (const word of ["one", "two"]) {
      writeFileSync(join(vault, "a.md"), word);
      assert.equal(search(word, 10).total, 1);
    }
  });

  it("names a note that it cannot read", () => {
    writeFileSync(join(vault, "old.md"), "café", "latin1");
    assert.equal(search("cafe", 10).skipped[0]?.name, "old.md");
  });
});
