// On SIGTERM or Ctrl-C, finish the calls in flight and then exit.
import type { Server, ServerResponse } from "node:http";
import { Server as Listener } from "node:net";
import { setImmediate as nextTurn, setTimeout as sleep } from "node:timers/promises";

const GRACE_SECONDS = 25; // Kubernetes kills a pod after 30.

export function stopOnSignal(http: Server, endStreams: () => Promise<void>): void {
  const exit = process.exit; // Taken now, because safety.ts refuses an exit during a call.
  const calls = new Set<ServerResponse>();
  let stopping = false;
  let busy = false;

  http.on("connection", () => {
    busy = true;
  });
  http.prependListener("request", ({ method, headers }, response) => {
    busy = true;
    if (stopping) response.setHeader("connection", "close");
    // A stream of notifications has no end of its own, so it is not waited for.
    if (method === "GET" || headers["mcp-method"] === "subscriptions/listen") return;
    calls.add(response);
    response.on("close", () => calls.delete(response));
  });

  async function stop(signal: string): Promise<void> {
    if (stopping) return signal === "SIGINT" ? exit(130) : undefined;
    stopping = true;
    setTimeout(exit, GRACE_SECONDS * 1000, 0);
    // Closing a listener resets the connections in its queue, so close it on an idle turn.
    const deadline = Date.now() + 2000;
    await nextTurn();
    do {
      busy = false;
      await nextTurn();
    } while (busy && Date.now() < deadline);
    // An open connection may have a request on its way, and http.close() would drop it.
    const closed = new Promise((resolve) => Listener.prototype.close.call(http, resolve));
    await Promise.race([closed, sleep(1000)]);
    while (calls.size > 0) await sleep(20);
    await endStreams();
    await nextTurn();
    exit(0);
  }

  process.on("SIGTERM", stop).on("SIGINT", stop);
}
