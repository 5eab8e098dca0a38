import { appendFileSync, existsSync, readFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { inputRequired, inputResponse, type McpServer } from "@modelcontextprotocol/server";
import * as z from "zod";

const VERSION = "v1";

const say = (text: string) => ({ content: [{ type: "text" as const, text }] });
const inputSchema = z.object({});

function descend(depth: number): string {
  return depth ? descend(depth - 1) : readFileSync("no-such-file", "utf8");
}

export function register(server: McpServer): void {
  server.registerTool("version", {}, () => say(`${VERSION} ${process.env.FLAVOUR ?? ""}`.trim()));
  // Adds a line to the file, and runs until the file is gone.
  server.registerTool("slow", { inputSchema: z.object({ file: z.string() }) }, async (a, ctx) => {
    appendFileSync(a.file, "run\n");
    const progressToken = ctx.mcpReq._meta?.progressToken;
    const params = { progressToken, progress: 1, total: 4, message: "waiting" };
    if (progressToken !== undefined) {
      await ctx.mcpReq.notify({ method: "notifications/progress", params });
    }
    while (existsSync(a.file)) await sleep(20);
    return say(VERSION);
  });
  server.registerTool("ask", { inputSchema }, (_, ctx) => {
    const answer = inputResponse(ctx.mcpReq.inputResponses, "sure");
    if (answer.kind === "elicit") return say(`${VERSION} ${answer.action}`);
    const requestedSchema = z.object({ sure: z.boolean() });
    const sure = inputRequired.elicit({ message: "Sure?", requestedSchema });
    return inputRequired({ inputRequests: { sure }, requestState: randomState() });
  });
  server.registerTool("crash", {}, () => process.exit(7));
  server.registerTool("fail", {}, () => {
    try {
      return say(descend(40));
    } catch (cause) {
      throw new Error("the report failed", { cause });
    }
  });
  // MORE
}

function randomState(): string {
  return crypto.randomUUID();
}
