import { test } from "node:test";
import { Client, type ClientOptions, InMemoryTransport } from "@modelcontextprotocol/client";
import type { McpServer } from "@modelcontextprotocol/server";
import { serveStdio } from "@modelcontextprotocol/server/stdio";
import type { State } from "../src/lifespan.ts";
import { withState } from "../src/runtime/state.ts";
import { createServer } from "../src/server.ts";

const ERAS = { modern: { pin: "2026-07-28" }, legacy: "legacy" } as const;

/** Return a fake here to replace what lifespan.ts opens in every test. */
function fakeState(): State | undefined {
  return undefined;
}

type Options = ClientOptions & {
  /** Replaces it in this test. */
  state?: State;
};

/**
 * A test with a real client, connected in memory to a new server. It does not read .env.
 * Hosts speak both eras of the protocol, so it runs once in each.
 */
export function clientTest(
  name: string,
  body: (client: Client) => Promise<void>,
  options: Options = {},
): void {
  for (const [era, mode] of Object.entries(ERAS)) {
    async function run(state: State): Promise<void> {
      const create = () => createServer(state);
      create(); // Says why a component cannot be registered.
      const { server, transport } = inMemory(create);
      const client = new Client(
        { name: "test", version: "0" },
        { ...options, versionNegotiation: { mode } },
      );
      await client.connect(transport);
      await body(client).finally(() => Promise.all([client.close(), server.close()]));
    }
    const state = options.state ?? fakeState();
    test(`${name} (${era})`, () => (state ? run(state) : withState(run)));
  }
}

function inMemory(create: () => McpServer) {
  const [near, far] = InMemoryTransport.createLinkedPair();
  return { server: serveStdio(create, { transport: far }), transport: near };
}
