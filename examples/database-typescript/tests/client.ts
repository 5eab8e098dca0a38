import { test } from "node:test";
import { Client, type ClientOptions, InMemoryTransport } from "@modelcontextprotocol/client";
import { serveStdio } from "@modelcontextprotocol/server/stdio";
import { createServer } from "../src/server.ts";

const ERAS = { modern: { pin: "2026-07-28" }, legacy: "legacy" } as const;

/**
 * A test with a real client, connected in memory to a new server. It does not read .env.
 * Hosts speak both eras of the protocol, so it runs once in each.
 */
export function clientTest(
  name: string,
  body: (client: Client) => Promise<void>,
  options: ClientOptions = {},
): void {
  for (const [era, mode] of Object.entries(ERAS)) {
    test(`${name} (${era})`, async (t) => {
      const [near, far] = InMemoryTransport.createLinkedPair();
      const server = serveStdio(createServer, { transport: far });
      t.after(() => server.close());
      const client = new Client(
        { name: "test", version: "0" },
        { ...options, versionNegotiation: { mode } },
      );
      await client.connect(near);
      await body(client);
    });
  }
}
