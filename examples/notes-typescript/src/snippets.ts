// Cut from a note the few lines that show why it matched.
import * as markdown from "./markdown.ts";
import { fold } from "./words.ts";

const LENGTH = 200;
const STEP = 40;
const LETTER = "[\\p{L}\\p{N}_]";

/** The text around the phrase, or else a whole word, or else part of one. */
export function snippet(note: string, words: string[]): string {
  const [header = "", body = ""] = markdown
    .split(markdown.withoutImages(note))
    .map((text) => text.normalize("NFC").trim().replace(/\s+/g, " "));
  const escaped = words.map((word) => word.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&"));
  const anyWord = escaped.join("|");
  const anyTag = escaped.map((word) => word.replace(/^#+/, "") || word).join("|");
  const folded = fold(body);
  for (const pattern of [whole(escaped.join(" ")), whole(anyWord), anyWord]) {
    const at = folded.search(new RegExp(pattern, "u"));
    if (at >= 0) return around(body, at);
  }
  const at = fold(header).search(new RegExp(anyTag, "u"));
  return at >= 0 ? around(header, at) : around(body || header, 0);
}

function whole(pattern: string): string {
  return `(?<!${LETTER})(?:${pattern})(?!${LETTER})`;
}

/** `at` is a place in the folded text. Folding changes lengths, so go there in steps. */
function around(note: string, at: number): string {
  const text = [...note]; // Whole characters, so that no cut splits an emoji.
  let ahead = at;
  let start = 0;
  for (; start < text.length; start += STEP) {
    ahead -= fold(text.slice(start, start + STEP).join("")).length;
    if (ahead <= 0) break;
  }
  start = Math.max(0, start - STEP);
  const space = start > 0 ? text.lastIndexOf(" ", start - 1) : -1;
  if (space >= Math.max(0, start - 20)) start = space + 1;
  const end = start + LENGTH;
  return (start > 0 ? "…" : "") + text.slice(start, end).join("") + (end < text.length ? "…" : "");
}
