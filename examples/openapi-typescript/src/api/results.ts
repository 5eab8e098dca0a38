// Turn what the API answered into what a model can use, within a number of bytes.
import type { Reply } from "./http.ts";
import { compact, parseExactly, parseStart } from "./json.ts";
import { clip, fit, pick, size } from "./trimming.ts";

const IMAGES = ["image/png", "image/jpeg", "image/gif", "image/webp"];
// The headers that say where a result is, how to get more of it, or when to try again.
const USEFUL = /^(location|retry-after)$|next|cursor|continuation|total/;
const NEXT_LINK = /<([^<>]*)>[^<]*\brel="?next\b/;
const CUT = "Cut to fit. Ask for fewer fields or a smaller page.";
const NO_FIELDS = "No field of the result has those names, so this is all of it.";

type Hide = (text: string) => string;
export type Result = { text: string; notes: string } | { image: Buffer; media: string };

export function present(reply: Reply, hide: Hide, limit: number, fields: string[]): Result {
  const { status, body, whole } = reply;
  const notes = notesOn(reply, hide, limit);
  let { media, text } = decode(reply);
  if (IMAGES.includes(media) && whole && (body.length * 4) / 3 + 4 <= limit) {
    return { image: body, media };
  }
  if (!body.length) text = `Done (HTTP ${status}).`;
  const length = body.length;
  text ??= `The answer is a file (${media}, ${length} bytes) that is too large or not text.`;
  const room = limit - size(notes) - 250; // The rest is for the notices.
  const [shown = "", ...notices] = shorten(hide(text), whole, room, fields);
  return { text: shown, notes: [...notices, notes].filter(Boolean).join("\n") };
}

/** The status, and the API's own words. */
export function failure(reply: Reply, hide: Hide, limit: number): string {
  const status = `The API answered with HTTP ${reply.status}.`;
  const lines = [status, notesOn(reply, hide, limit), hide(decode(reply).text ?? "")];
  return clip(lines.filter(Boolean).join("\n"), Math.min(limit, 4000));
}

/** The body's media type, and its text if it is text. */
function decode({ headers, body }: Reply): { media: string; text?: string } {
  const type = headers["content-type"]?.toLowerCase() ?? "";
  const media = type.replace(/\s*;.*/, "");
  let text: string;
  try {
    text = new TextDecoder(/charset="?([\w-]+)/.exec(type)?.[1]).decode(body);
  } catch {
    text = body.toString();
  }
  const binary = [...IMAGES, "application/pdf"].includes(media) || text.includes("\0");
  return binary ? { media } : { media, text };
}

/** What fits of a text, and then any notices. */
function shorten(text: string, whole: boolean, room: number, fields: string[]): string[] {
  try {
    const all = whole ? parseExactly(text) : parseStart(text);
    const picked = fields.length ? pick(all, fields) : all;
    const notices = picked === undefined ? [NO_FIELDS] : [];
    const written = compact(picked ?? all);
    if (whole && size(written) <= room) return [written, ...notices];
    const { value, shown = 0, total = 0 } = fit(picked ?? all, room);
    if (whole && shown < total) notices.push(`Showing ${shown} of ${total} items.`);
    return [compact(value), ...notices, CUT];
  } catch {
    if (size(text) <= room) return [text];
    const start = clip(text, room);
    return [start.slice(0, start.lastIndexOf("\n") + 1).trimEnd() || start, CUT];
  }
}

function notesOn({ headers }: Reply, hide: Hide, limit: number): string {
  const lines = [];
  const link = NEXT_LINK.exec(hide(String(headers.link)))?.[1];
  if (link) {
    const pairs = [...new URLSearchParams(link.split("?")[1])].filter(([, v]) => v !== "***");
    const values = pairs.map((pair) => pair.join("=")).join(", ") || link;
    lines.push(`For the next page, call again with: ${values}`);
  }
  for (const [name, value] of Object.entries(headers)) {
    const title = name.replace(/\b[a-z]/g, (letter) => letter.toUpperCase());
    if (USEFUL.test(name)) lines.push(`${title}: ${hide(String(value))}`);
  }
  return clip(lines.join("\n"), limit / 4);
}
