import type { McpServer } from "@modelcontextprotocol/server";
import * as database from "../database.ts";

export function register(server: McpServer): void {
  server.registerTool(
    "list_tables",
    {
      title: "List tables",
      description: "List the tables and views of the SQLite database.",
      outputSchema: database.Tables,
      annotations: { readOnlyHint: true, openWorldHint: false },
    },
    async () => ({ structuredContent: await database.tables() }),
  );
}
