import type { McpServer } from "@modelcontextprotocol/server";
import * as z from "zod";
import * as database from "../database.ts";

const Input = z.object({
  table: z.string().describe("Its name, as list_tables gives it, without quotes."),
});

export function register(server: McpServer): void {
  server.registerTool(
    "describe_table",
    {
      title: "Describe a table",
      description: "Get the columns, keys, foreign keys and indexes of a table or view.",
      inputSchema: Input,
      outputSchema: database.Description,
      annotations: { readOnlyHint: true, openWorldHint: false },
    },
    async ({ table }) => ({ structuredContent: await database.describe(table) }),
  );
}
