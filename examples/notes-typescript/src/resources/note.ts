import { unescape as decode } from "node:querystring";
import { type McpServer, ResourceTemplate } from "@modelcontextprotocol/server";
import * as notes from "../notes.ts";

const mimeType = "text/markdown";

const template = new ResourceTemplate("notes://{name}", {
  list: () => ({
    resources: notes.names().map((name) => ({
      uri: notes.uri(name),
      name,
      title: undefined, // Otherwise every note would show the template's title.
      description: undefined,
    })),
  }),
  complete: { name: (typed) => notes.names(typed) },
});

export function register(server: McpServer): void {
  server.registerResource(
    "note",
    template,
    {
      title: "Note",
      description: "One of the user's Markdown notes.",
      mimeType,
    },
    (uri, { name }) => {
      const text = notes.read(decode(String(name))); // The SDK leaves it percent-encoded.
      return { contents: [{ uri: uri.href, mimeType, text }] };
    },
  );
}
