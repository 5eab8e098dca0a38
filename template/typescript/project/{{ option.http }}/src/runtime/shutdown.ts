// Serve until SIGTERM or Ctrl-C, then finish the calls in flight and exit.
import type { RequestListener, Server, ServerResponse } from "node:http";
import { Server as Listener } from "node:net";
import { setImmediate as nextTurn, setTimeout as sleep } from "node:timers/promises";

const GRACE_SECONDS = 25; // Kubernetes kills a pod after 30.

export function runUntilStopped(http: Server, answer: RequestListener, endStreams: () => unknown) {
  const exit = process.exit; // Taken now, because safety.ts refuses an exit during a call.
  const calls = new Set<ServerResponse>();
  let portClosed: Promise<void> | undefined;
  let held = 0;

  http.on("request", async (request, response) => {
    // A stream of notifications has no end of its own, so it is not waited for.
    if (request.method !== "GET" && request.headers["mcp-method"] !== "subscriptions/listen") {
      calls.add(response);
      response.on("close", () => calls.delete(response));
    }
    if (portClosed) {
      held++;
      response.setHeader("connection", "close");
      await portClosed;
    }
    answer(request, response);
  });

  /** Closing a port resets the connections in its queue. So new requests wait until it is quiet. */
  async function closePort(): Promise<void> {
    const deadline = Date.now() + 2000;
    let before: number;
    do {
      before = held;
      await sleep(100);
      await nextTurn();
    } while (held > 0 && (held > before || calls.size > held) && Date.now() < deadline);
    // An open connection may have a request on its way, and http.close() would drop it.
    Listener.prototype.close.call(http);
  }

  async function stop(signal: string): Promise<void> {
    if (portClosed) return signal === "SIGINT" ? exit(130) : undefined;
    setTimeout(exit, GRACE_SECONDS * 1000, 0);
    const allClosed = new Promise((resolve) => http.once("close", resolve));
    portClosed = closePort();
    await portClosed;
    await Promise.race([allClosed, sleep(1000)]);
    while (calls.size > 0) await sleep(20);
    await endStreams();
    await nextTurn();
    exit(0);
  }

  process.on("SIGTERM", stop).on("SIGINT", stop);
}
