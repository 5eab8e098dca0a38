import assert from "node:assert/strict";
import { test } from "node:test";
import bundle from "../manifest.json" with { type: "json" };
import project from "../package.json" with { type: "json" };
import entry from "../server.json" with { type: "json" };

test("the release files agree", () => {
  for (const release of [bundle, entry, entry.packages[0]]) {
    assert.equal(release?.version, project.version);
  }
  // The registry looks for this field to know that the package is yours.
  assert.equal(project.mcpName, entry.name);
});
