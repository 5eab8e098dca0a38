// Ask the user before a destructive tool runs, in either era of the protocol.
import {
  acceptedContent,
  CLIENT_CAPABILITIES_META_KEY,
  type ClientCapabilities,
  inputRequired,
  inputResponse,
  type McpServer,
  type ServerContext,
} from "@modelcontextprotocol/server";
import * as z from "zod";
import { PublicError } from "./runtime/errors.ts";

const Answer = z.object({ confirm: z.boolean().meta({ title: "Yes, go ahead" }) });

/**
 * Returns the question, which the tool must return in its turn. The tool is then called again with
 * the answer, and this returns nothing if it was yes. On any other answer it throws.
 */
export function askFirst(server: McpServer, ctx: ServerContext, tool: string, input: object) {
  const answers = ctx.mcpReq.inputResponses;
  if (inputResponse(answers, "confirm").kind !== "missing") {
    if (acceptedContent(answers, "confirm", Answer)?.confirm) return undefined;
    throw new PublicError("The user did not confirm, so nothing was done.");
  }
  // A 2026 client says what it can do in each request, and an older one when it connects.
  const envelope = ctx.mcpReq.envelope as Record<string, ClientCapabilities> | undefined;
  const client = envelope?.[CLIENT_CAPABILITIES_META_KEY] ?? server.server.getClientCapabilities();
  if (!client?.elicitation) {
    throw new PublicError("This client cannot ask the user to confirm, so nothing was done.");
  }
  const received = JSON.stringify(input);
  const message = `Run ${tool} with ${received}? This may not be undone.`;
  const confirm = inputRequired.elicit({ message, requestedSchema: Answer });
  return inputRequired({ inputRequests: { confirm } });
}
