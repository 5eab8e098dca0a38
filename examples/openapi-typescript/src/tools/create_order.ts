import type { McpServer } from "@modelcontextprotocol/server";
import * as z from "zod";
import type { Request } from "../api/request.ts";
import type { State } from "../lifespan.ts";
import { respond } from "../respond.ts";

const description = "Order books";

const LinesItem = z.looseObject({
  isbn: z.string(),
  copies: z.int().min(1).optional(),
});

const Input = z.strictObject({
  lines: z.array(LinesItem),
  giftNote: z.string().nullable().optional().describe("Printed on a card."),
});

function request(input: z.infer<typeof Input>): Request {
  return {
    method: "POST",
    route: "/orders",
    body: { lines: input.lines, giftNote: input.giftNote },
  };
}

export function register(server: McpServer, state: State): void {
  server.registerTool(
    "create_order",
    {
      title: "Order books",
      description,
      inputSchema: Input,
      annotations: { readOnlyHint: false },
    },
    (input) => respond(state, request(input)),
  );
}
