import type { McpServer } from "@modelcontextprotocol/server";
import * as z from "zod";
import type { Request } from "../api/request.ts";
import type { State } from "../lifespan.ts";
import { Fields, respond } from "../respond.ts";

const description = "Get a book";

const Input = z.strictObject({
  isbn: z.string(),
  result_fields: Fields,
});

function request(input: z.infer<typeof Input>): Request {
  return {
    method: "GET",
    route: "/books/{isbn}",
    path: { isbn: input.isbn },
  };
}

export function register(server: McpServer, state: State): void {
  server.registerTool(
    "get_book",
    {
      title: "Get a book",
      description,
      inputSchema: Input,
      annotations: { readOnlyHint: true },
    },
    (input) => respond(state, request(input), input.result_fields),
  );
}
