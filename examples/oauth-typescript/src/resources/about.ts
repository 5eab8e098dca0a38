import type { McpServer } from "@modelcontextprotocol/server";

const text = "This server counts words and explains topics.";

export function register(server: McpServer): void {
  server.registerResource(
    "about",
    "info://about",
    {
      title: "About this server",
      description: "Say what this server is for.",
      mimeType: "text/plain",
    },
    (uri) => ({ contents: [{ uri: uri.href, mimeType: "text/plain", text }] }),
  );
}
