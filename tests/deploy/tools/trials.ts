// Tools that the deployment tests add to a project. trials.py has the same ones.
import { setTimeout as sleep } from "node:timers/promises";
import { inputRequired, inputResponse, type McpServer } from "@modelcontextprotocol/server";
import * as z from "zod";

const Seconds = z.object({ seconds: z.number() });
const How = z.object({ how: z.string() });
const Confirm = z.object({ ok: z.boolean() });
const say = (text: string) => ({ content: [{ type: "text" as const, text }] });

let running = 0;

export function register(server: McpServer): void {
  server.registerTool("busy", {}, () => say(String(running)));

  server.registerTool("slow", { inputSchema: Seconds }, async ({ seconds }, { mcpReq }) => {
    const progressToken = mcpReq._meta?.progressToken;
    if (progressToken !== undefined) {
      const params = { progressToken, progress: 1, total: 2 };
      await mcpReq.notify({ method: "notifications/progress", params });
    }
    running++;
    await sleep(seconds * 1000, null, { signal: mcpReq.signal }).finally(() => running--);
    return say(String(process.pid));
  });

  server.registerTool("erase", {}, ({ mcpReq }) => {
    const answer = inputResponse(mcpReq.inputResponses, "confirm");
    if (answer.kind !== "missing") {
      return say(answer.kind === "elicit" && answer.content?.ok ? "erased" : "kept");
    }
    const confirm = inputRequired.elicit({ message: "Erase?", requestedSchema: Confirm });
    return inputRequired({ inputRequests: { confirm } });
  });

  const whoami = server.registerTool("whoami", { description: "Who calls" }, ({ http }) => {
    const caller = http?.authInfo;
    const subject = caller?.extra?.sub ?? "None";
    return say(caller ? `${caller.clientId} ${subject} ${caller.scopes.join(" ")}` : "nobody");
  });

  server.registerTool("misbehave", { inputSchema: How }, ({ how }) => {
    if (how === "crash") throw null;
    if (how === "raise") throw new Error("private detail");
    if (how === "sibling") return say(String(whoami.description));
    return { content: [], structuredContent: { unsendable: 1n } };
  });
}
