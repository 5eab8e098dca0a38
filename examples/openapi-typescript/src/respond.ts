// Answer a tool's call with the API's answer to a request.
import type { CallToolResult } from "@modelcontextprotocol/server";
import * as z from "zod";
import type { Request } from "./api/request.ts";
import type { State } from "./lifespan.ts";

export const Fields = z
  .array(z.string())
  .optional()
  .describe("Keep only these fields, like id or owner.name.");

export async function respond(
  state: State,
  request: Request,
  fields?: string[],
): Promise<CallToolResult> {
  const result = await state.api.call(request, fields);
  if ("image" in result) {
    const data = result.image.toString("base64");
    return { content: [{ type: "image", data, mimeType: result.media }] };
  }
  const texts = [result.text, result.notes].filter(Boolean);
  return { content: texts.map((text) => ({ type: "text", text })) };
}
