import type { McpServer } from "@modelcontextprotocol/server";
import * as z from "zod";
import type { Request } from "../api/request.ts";
import type { State } from "../lifespan.ts";
import { Fields, respond } from "../respond.ts";

const description = "List books";

const Input = z.strictObject({
  author: z.string().optional().describe("Part of a name."),
  format: z.enum(["paperback", "hardback", "ebook"]).optional(),
  page: z.int().min(1).optional().describe("(default: 1)"),
  result_fields: Fields,
});

function request(input: z.infer<typeof Input>): Request {
  return {
    method: "GET",
    route: "/books",
    query: { author: input.author, format: input.format, page: input.page },
  };
}

export function register(server: McpServer, state: State): void {
  server.registerTool(
    "list_books",
    {
      title: "List books",
      description,
      inputSchema: Input,
      annotations: { readOnlyHint: true },
    },
    (input) => respond(state, request(input), input.result_fields),
  );
}
