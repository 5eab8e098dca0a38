// A 2025-era client gets a session, because it confirms or cancels a call in a later request.
// After a restart, or on another replica, its session is unknown. It is then served without one.
import { randomUUID } from "node:crypto";
import { setImmediate as nextTurn } from "node:timers/promises";
import * as mcp from "@modelcontextprotocol/server";
import { log } from "./log.ts";

const MAX_SESSIONS = 1000; // Past this, the one that was used longest ago is closed.
const MAX_BODY_BYTES = mcp.DEFAULT_MAX_REQUEST_BODY_SIZE;

type Session = mcp.WebStandardStreamableHTTPServerTransport;

export function createSessions(createServer: () => mcp.McpServer) {
  const sessions = new Map<string, Session>();
  const ended: string[] = []; // By their clients. These get a 404.
  const alone = mcp.createMcpHandler(createServer, { onerror: (e) => log.warning(e.message) });

  async function fetch(request: Request, authInfo?: mcp.AuthInfo): Promise<Response> {
    const message = await readMessage(request);
    if (message instanceof Response) return message;
    if (request.headers.get("accept")?.includes("*/*")) {
      request.headers.set("accept", "application/json, text/event-stream");
    }
    const options = { authInfo, parsedBody: message };
    const id = request.headers.get("mcp-session-id");
    if ((request.headers.get("mcp-protocol-version") ?? "") >= "2026") {
      return alone.fetch(request, options);
    }
    // A session is found only by the caller who opened it.
    const keyOf = (id: string) => JSON.stringify([id, authInfo?.clientId, authInfo?.extra?.sub]);
    if (mcp.isInitializeRequest(message)) {
      return (await open(keyOf)).handleRequest(request, options);
    }
    const session = id && sessions.get(keyOf(id));
    if (session) {
      sessions.delete(keyOf(id)); // A Map keeps its order, so this moves it to the end.
      sessions.set(keyOf(id), session);
      followCancellation(session, request, message);
      return session.handleRequest(request, options);
    }
    if (id && ended.includes(id)) return new Response(null, { status: 404 });
    if (!mcp.isJSONRPCResponse(message)) return alone.fetch(request, options);
    // The answer to another replica's question. Sent again, it may reach that one.
    return new Response(null, { status: 307, headers: { location: "?again" } });
  }

  async function open(keyOf: (id: string) => string): Promise<Session> {
    const session: Session = new mcp.WebStandardStreamableHTTPServerTransport({
      sessionIdGenerator: randomUUID,
      async onsessioninitialized(id) {
        sessions.set(keyOf(id), session);
        if (sessions.size > MAX_SESSIONS) await sessions.values().next().value?.close();
      },
      onsessionclosed(id) {
        if (ended.push(id) > MAX_SESSIONS) ended.shift();
      },
    });
    session.onclose = () => sessions.delete(keyOf(session.sessionId ?? ""));
    await createServer().connect(session);
    return session;
  }

  async function close(): Promise<void> {
    await Promise.all([alone, ...sessions.values()].map((each) => each.close()));
    await nextTurn(); // The streams' last bytes.
  }

  return { fetch, close };
}

/** A hang-up cancels a call. A cancelled call is never answered, so its stream must be closed. */
function followCancellation(session: Session, request: Request, message: unknown): void {
  if (mcp.isJSONRPCRequest(message)) {
    const params = { requestId: message.id };
    const parsedBody = { jsonrpc: "2.0", method: "notifications/cancelled", params };
    request.signal.onabort = () => session.handleRequest(request, { parsedBody });
  } else if (mcp.isSpecType.CancelledNotification(message)) {
    session.closeSSEStream(message.params.requestId ?? "");
  }
}

/** The body, parsed here once, which doubles the speed. If it is not JSON, the SDK says so. */
async function readMessage(request: Request): Promise<unknown> {
  if (Number(request.headers.get("content-length") ?? Number.NaN) <= MAX_BODY_BYTES) {
    return request.json().catch(() => null);
  }
  const body = await mcp.readRequestBody(request, MAX_BODY_BYTES);
  if (body.tooLarge) return new Response(null, { status: 413 });
  return new Response(body.text).json().catch(() => null);
}
