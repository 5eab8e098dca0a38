import type { McpServer } from "@modelcontextprotocol/server";
import * as z from "zod";
import { Results, searchInTurns } from "../search.ts";

const Input = z.object({
  query: z.string().max(500).describe("One or more keywords."),
  limit: z.int().min(1).max(50).default(10).describe("How many notes to return."),
});

export function register(server: McpServer): void {
  server.registerTool(
    "search_notes",
    {
      title: "Search notes",
      description:
        "Find the user's notes that have every word, best first. Ignores case and accents.",
      inputSchema: Input,
      outputSchema: Results,
      annotations: { readOnlyHint: true, openWorldHint: false },
    },
    async ({ query, limit }) => ({ structuredContent: await searchInTurns(query, limit) }),
  );
}
