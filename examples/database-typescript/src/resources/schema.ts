import type { McpServer } from "@modelcontextprotocol/server";
import * as database from "../database.ts";

const mimeType = "text/plain";

export function register(server: McpServer): void {
  server.registerResource(
    "schema",
    "db://schema",
    {
      title: "Database schema",
      description: "The SQL that defines each table, view and index.",
      mimeType,
    },
    async (uri) => ({ contents: [{ uri: uri.href, mimeType, text: await database.schema() }] }),
  );
}
