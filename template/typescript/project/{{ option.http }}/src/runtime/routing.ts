// Serve each request with as little state as it needs, so that any replica can answer it.
//
// Only a 2025-era client that can be asked questions gets a session, because its answer comes in a
// later request. Anything else is answered on its own: as a stream if it wants progress, and
// otherwise as plain JSON, which costs less.
import { randomUUID } from "node:crypto";
import {
  type AuthInfo,
  createMcpHandler,
  isJsonContentType,
  isLegacyRequest,
  WebStandardStreamableHTTPServerTransport as Transport,
} from "@modelcontextprotocol/server";
import { type Factory, serverFor } from "./factory.ts";
import { log } from "./log.ts";

const MAX_SESSIONS = 1000; // Past this, the one that was used longest ago is closed.

/** What routing looks for in a message. The SDK validates it later. */
type Message = {
  method?: unknown;
  params?: {
    name?: unknown;
    capabilities?: { elicitation?: unknown };
    _meta?: { progressToken?: unknown };
  };
} | null;
type Exchange = { parsedBody: Message; authInfo?: AuthInfo };

export function createRouter(createServer: Factory) {
  const sessions = new Map<string, Transport>();
  const calledTools = new WeakMap<object, unknown>();
  const serverOf = (request?: Request) =>
    serverFor(createServer, request && calledTools.get(request));
  const stateless = createMcpHandler(({ requestInfo }) => serverOf(requestInfo), {
    onerror: (error) => log.warning(error.message),
  });

  async function route(request: Request, body: Buffer, authInfo?: AuthInfo): Promise<Response> {
    const message = parse(body);
    const exchange = { parsedBody: message, authInfo };
    if (message?.method === "tools/call") calledTools.set(request, message.params?.name);

    const id = request.headers.get("mcp-session-id");
    if (id) {
      const key = keyOf(id, authInfo);
      const session = sessions.get(key);
      if (session) {
        sessions.delete(key); // A Map keeps its order, so this moves it to the end.
        sessions.set(key, session);
        return session.handleRequest(request, exchange);
      }
      if (message && !Array.isArray(message) && message.method === undefined) {
        // The answer to another replica's question. Sent again, it may reach that one.
        return new Response(null, { status: 307, headers: { location: "?again" } });
      }
    }
    if (request.method !== "POST") {
      return new Response(null, { status: 405, headers: { allow: "POST" } });
    }
    if (!message && isJsonContentType(request.headers.get("content-type"))) {
      const error = { code: -32700, message: "Parse error" };
      return Response.json({ jsonrpc: "2.0", id: null, error }, { status: 400 });
    }
    if (message?.params?.capabilities?.elicitation) return openSession(request, exchange);
    // The SDK streams every answer to a 2025-era client. A newer one always names its method.
    const wantsProgress = message?.params?._meta?.progressToken !== undefined;
    const plain = !wantsProgress && !request.headers.has("mcp-method");
    return plain && (await isLegacyRequest(request, message))
      ? answerInJson(request, exchange)
      : stateless.fetch(request, exchange);
  }

  async function openSession(request: Request, exchange: Exchange): Promise<Response> {
    const id = randomUUID();
    const key = keyOf(id, exchange.authInfo);
    const transport = new Transport({
      sessionIdGenerator: () => id,
      async onsessioninitialized() {
        sessions.set(key, transport);
        if (sessions.size > MAX_SESSIONS) await sessions.values().next().value?.close();
      },
    });
    transport.onclose = () => sessions.delete(key);
    await createServer().connect(transport);
    return transport.handleRequest(request, exchange);
  }

  async function answerInJson(request: Request, exchange: Exchange): Promise<Response> {
    const transport = new Transport({ enableJsonResponse: true });
    await serverOf(request).connect(transport);
    request.signal.addEventListener("abort", () => transport.close());
    return transport.handleRequest(request, exchange).finally(() => transport.close());
  }

  async function close(): Promise<void> {
    await Promise.all([stateless, ...sessions.values()].map((each) => each.close()));
  }

  return { route, close };
}

/** A session is found only by the caller who opened it. */
function keyOf(id: string, caller?: AuthInfo): string {
  return JSON.stringify([id, caller?.clientId, caller?.extra?.sub]);
}

function parse(body: Buffer): Message {
  try {
    return JSON.parse(new TextDecoder().decode(body));
  } catch {
    return null;
  }
}
