// Serve over Streamable HTTP: where the server listens, and what a request passes on its way in.
import { lookup } from "node:dns/promises";
import { once } from "node:events";
import { createServer as createHttpServer, type IncomingMessage, type Server } from "node:http";
import { getRequestListener } from "@hono/node-server";
import type { AuthInfo, McpServer } from "@modelcontextprotocol/server";
import * as settings from "../settings.ts";
import { PublicError } from "./errors.ts";
import { checkNames, NO_AUTH } from "./guard.ts";
import { log } from "./log.ts";
import { createSessions } from "./sessions.ts";
import { untilStopped } from "./shutdown.ts";

export type Auth = {
  /** Who is calling, or the response that turns them away. */
  check(request: Request): Promise<AuthInfo | Response>;
  /** The answer to a request for the metadata that says how to sign in. */
  describe?(request: Request): Response | undefined;
};

export async function serve(createServer: () => McpServer, auth?: Auth): Promise<void> {
  const host = settings.text("MCP_HOST", "127.0.0.1").replace(/^\[|\]$/g, "");
  const port = settings.number("MCP_PORT", 8000, 1, 65535);
  const byProxy = settings.choice("MCP_AUTH_BY_PROXY", "false", ["true", "false"]) === "true";
  const guarded = auth !== undefined || byProxy;
  const refusal = checkNames(guarded);
  const sessions = createSessions(createServer);

  async function answer(request: Request, incoming: IncomingMessage): Promise<Response> {
    const path = incoming.url?.split("?")[0]?.replace(/\/$/, "");
    // A health probe calls the container's own address, and learns nothing.
    if (path === "/health") return Response.json({ status: "ok" });
    const refused = refusal(incoming.headers);
    if (refused) return refused;
    if (path !== "/mcp") return auth?.describe?.(request) ?? new Response(null, { status: 404 });
    const caller = await auth?.check(request);
    return caller instanceof Response ? caller : sessions.fetch(request, caller);
  }

  const listener = getRequestListener(
    (request, { incoming }) => answer(request, incoming as IncomingMessage),
    { overrideGlobalObjects: false }, // By default, Hono replaces Request and Response.
  );
  // Idle connections last longer than a proxy's, so that the proxy hangs up first.
  const http = createHttpServer({ keepAliveTimeout: 75_000 }, listener);
  const stopped = untilStopped(http);
  await listen(http, host, port, guarded);
  const url = `http://${host.includes(":") ? `[${host}]` : host}:${port}/mcp`;
  log.info(`Listening on ${url}`);
  await stopped;
  await sessions.close();
}

async function listen(http: Server, host: string, port: number, guarded: boolean): Promise<void> {
  const fail = (error: Error) => {
    throw new PublicError(`Change MCP_HOST or MCP_PORT (${host}:${port}): ${error.message}`);
  };
  const { address } = await lookup(host, { order: "ipv4first" }).catch(fail);
  if (!guarded && !/^127\.|^::1$/.test(address)) {
    throw new PublicError(`MCP_HOST=${host} is open to the network. ${NO_AUTH}`);
  }
  await once(http.listen(port, address), "listening").catch(fail);
}
