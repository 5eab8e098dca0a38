import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { type AddressInfo, createServer } from "node:net";
import { join } from "node:path";
import { test } from "node:test";
import { ROOT } from "../src/settings.ts";

const SETTINGS = {
  MCP_TRANSPORT: "http",
  MCP_HOST: "127.0.0.1",
  LOG_LEVEL: "info",
  MCP_OAUTH_ISSUER: "https://login.example.com",
  MCP_PUBLIC_URL: "https://mcp.example.com/mcp",
};

test("the built server refuses a request without a valid token", async (t) => {
  const unused = createServer().listen(0, "127.0.0.1");
  await once(unused, "listening");
  const { port } = unused.address() as AddressInfo;
  await once(unused.close(), "close");

  const env = { ...process.env, ...SETTINGS, MCP_PORT: String(port) };
  const server = spawn(process.execPath, [join(ROOT, "dist", "main.js")], { env });
  t.after(() => server.kill());
  for await (const logged of server.stderr) if (logged.includes("/mcp")) break;

  for (const headers of [undefined, { authorization: "Bearer a-wrong-token" }]) {
    const response = await fetch(`http://127.0.0.1:${port}/mcp`, { method: "POST", headers });
    assert.equal(response.status, 401);
  }
});
