// A tool that needs a scope. purge.py has the same one.
import type { McpServer } from "@modelcontextprotocol/server";
import { requiresScope } from "../runtime/scopes.ts";

export function register(server: McpServer): void {
  server.registerTool("purge", { _meta: requiresScope("notes:admin") }, () => ({
    content: [{ type: "text", text: "purged" }],
  }));
}
