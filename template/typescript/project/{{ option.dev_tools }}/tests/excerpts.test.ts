import assert from "node:assert/strict";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, before, describe, it } from "node:test";
import { head, recentLog } from "../src/excerpts.ts";

describe("excerpts", () => {
  const folder = mkdtempSync(join(tmpdir(), "excerpts-"));
  const settings = { FILES_ROOT: folder, FILES_MAX_BYTES: "100", LOG_FILE: join(folder, "a.log") };
  before(() => Object.assign(process.env, settings));
  after(() => {
    for (const name of Object.keys(settings)) delete process.env[name];
    rmSync(folder, { recursive: true });
  });

  it("cuts a file between characters", () => {
    writeFileSync(join(folder, "a.txt"), "€".repeat(50));
    const { text, bytes, truncated } = head("a.txt");
    assert.deepEqual([text, bytes, truncated], ["€".repeat(33), 150, true]);
  });

  it("gives the last 100 lines", () => {
    const lines = Array.from({ length: 500 }, (_, number) => `line ${number}`);
    writeFileSync(settings.LOG_FILE, `${lines.join("\n")}\n`);
    assert.deepEqual(recentLog().split("\n"), lines.slice(400));
  });
});
