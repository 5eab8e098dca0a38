// Wait for SIGTERM or Ctrl-C, and then for the calls in flight.
import type { Server, ServerResponse } from "node:http";
import { setTimeout as sleep } from "node:timers/promises";

const GRACE_SECONDS = 25; // Kubernetes kills a pod after 30.

export async function untilStopped(http: Server): Promise<void> {
  const calls = new Set<ServerResponse>();
  http.prependListener("request", ({ method, headers }, response) => {
    if (!http.listening) response.setHeader("connection", "close");
    // A stream of notifications has no end of its own, so it is not waited for.
    if (method === "GET" || headers["mcp-method"] === "subscriptions/listen") return;
    calls.add(response);
    response.on("close", () => calls.delete(response));
  });
  await new Promise((stop) => process.once("SIGTERM", stop).once("SIGINT", stop));
  http.close();
  const deadline = Date.now() + GRACE_SECONDS * 1000;
  do await sleep(50);
  while (calls.size > 0 && Date.now() < deadline);
}
