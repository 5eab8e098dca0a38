import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import { Client } from "@modelcontextprotocol/client";
import { StdioClientTransport } from "@modelcontextprotocol/client/stdio";
import project from "../package.json" with { type: "json" };
import { ROOT } from "../src/settings.ts";

test("the built server answers over real stdio", async (t) => {
  const client = new Client({ name: "test", version: "0" });
  t.after(() => client.close());
  await client.connect(
    new StdioClientTransport({
      command: process.execPath,
      args: [join(ROOT, "dist", "main.js")],
      env: { MCP_TRANSPORT: "stdio" },
    }),
  );
  assert.equal(client.getServerVersion()?.name, project.name);
});
