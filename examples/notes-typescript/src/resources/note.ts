import { unescape as decode } from "node:querystring";
import {
  type ListResourcesResult,
  type McpServer,
  ResourceTemplate,
} from "@modelcontextprotocol/server";
import * as notes from "../notes.ts";
import * as parts from "../parts.ts";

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

/** One page of the listing. The cursor is the last URI of the page before. */
function page(all: ListResourcesResult, cursor: string): ListResourcesResult {
  const rest = all.resources.filter(({ uri }) => uri > cursor);
  rest.sort((a, b) => (a.uri < b.uri ? -1 : 1));
  const resources = parts.page(rest, all.resources.length);
  const nextCursor = resources.length < rest.length ? resources.at(-1)?.uri : undefined;
  return { ...all, resources, nextCursor };
}

export function register(server: McpServer): void {
  server.server.use("resources/list", async (request, ctx, next) => {
    const all = (await next(request, ctx)) as ListResourcesResult;
    return page(all, String(request.params?.cursor ?? ""));
  });
  server.registerResource(
    "note",
    template,
    {
      title: "Note",
      description: "One of the user's Markdown notes.",
      mimeType,
    },
    (uri, { name }) => {
      const text = parts.opening(decode(String(name))); // The SDK leaves it percent-encoded.
      return { contents: [{ uri: uri.href, mimeType, text }] };
    },
  );
}
