// Search the notes. Their text is cached, and checked against the disk on every search.
import { type Stats, statSync } from "node:fs";
import * as z from "zod";
import * as files from "./files.ts";
import * as notes from "./notes.ts";
import { PublicError } from "./runtime/errors.ts";

const PUNCTUATION = /^["'“”«».,;:¿?¡!()]+|["'“”«».,;:¿?¡!()]+$/g;
const MAX_SKIPPED = 50;
const CLOCK_TICK_MS = 2000; // The coarsest file systems keep time in steps of two seconds.

export const Results = z.object({
  results: z.array(z.object({ name: z.string(), uri: z.string(), snippet: z.string() })),
  total: z.int(),
  skipped: z.array(z.object({ name: z.string(), reason: z.string() })),
  total_skipped: z.int(),
});

/** A note's name and text, folded, and the version of the file that they came from. */
type Cached = { version?: number[]; title: string; body: string };

let cache = new Map<string, Cached>();

/** Ranks the notes that have every word: by words in the name, then by mentions. */
export function search(query: string, limit: number): z.infer<typeof Results> {
  const typed = notes.fold(query).split(/\s+/);
  const terms = [...new Set(typed.map((word) => word.replace(PUNCTUATION, "")))].filter(Boolean);
  const words = terms.map(packed);
  if (words.length === 0) throw new PublicError("Give at least one word to search for.");
  const skipped: notes.Skipped = new Map();
  const ranked = [];
  for (const [name, { title, body }] of refresh(skipped)) {
    if (!words.every((word) => body.includes(word) || title.includes(word))) continue;
    const inTitle = words.filter((word) => title.includes(word)).length;
    ranked.push({ name, inTitle, mentions: words.reduce((sum, w) => sum + count(body, w), 0) });
  }
  ranked.sort((a, b) => b.inTitle - a.inTitle || b.mentions - a.mentions || byName(a, b));
  const results = [];
  for (const { name } of ranked.slice(0, limit)) {
    try {
      results.push({ name, uri: notes.uri(name), snippet: snippet(notes.read(name), terms) });
    } catch (error) {
      skipped.set(name, files.explain(error, name).message); // It changed a moment ago.
    }
  }
  const reasons = [...skipped].map(([name, reason]) => ({ name, reason })).sort(byName);
  return {
    results,
    total: ranked.length,
    skipped: reasons.slice(0, MAX_SKIPPED),
    total_skipped: reasons.length,
  };
}

/** Reads again only the notes that changed. */
function refresh(skipped: notes.Skipped): Map<string, Cached> {
  const fresh = new Map<string, Cached>();
  const now = Date.now();
  for (const [name, path] of notes.walk(notes.root(), skipped)) {
    try {
      const version = versionOf(statSync(path));
      let cached = cache.get(name);
      if (!cached?.version?.every((part, i) => part === version[i])) {
        // A second edit in the same tick would leave the version as it is.
        const settled = version.slice(0, 2).every((time) => Math.abs(now - time) > CLOCK_TICK_MS);
        cached = {
          version: settled ? version : undefined,
          title: packed(notes.fold(name.slice(0, name.lastIndexOf(".")))),
          body: packed(notes.fold(files.readText(path, name, notes.MAX_BYTES))),
        };
      }
      fresh.set(name, cached);
    } catch (error) {
      skipped.set(name, files.explain(error, name).message);
    }
  }
  cache = fresh;
  return fresh;
}

/** UTF-8 bytes as a string, which takes half the memory and is faster to search. */
function packed(text: string): string {
  return Buffer.from(text).toString("latin1");
}

function versionOf(info: Stats): number[] {
  return [info.mtimeMs, info.ctimeMs, info.size, info.ino];
}

function count(text: string, word: string): number {
  let total = 0;
  for (let at = text.indexOf(word); at >= 0; at = text.indexOf(word, at + word.length)) total++;
  return total;
}

function byName(a: { name: string }, b: { name: string }): number {
  return a.name < b.name ? -1 : 1;
}

/** About 200 characters around the first match. */
function snippet(note: string, words: string[]): string {
  const flat = note.normalize("NFC").trim().replace(/\s+/g, " ");
  const folded = notes.fold(flat);
  const found = words.map((word) => folded.indexOf(word)).filter((at) => at >= 0);
  const text = [...flat]; // Whole characters, so that no cut splits an emoji.
  let ahead = found.length > 0 ? Math.min(...found) : 0;
  let start = 0;
  // Folding changes lengths, so count the way to the match in steps.
  for (; start < text.length; start += 40) {
    ahead -= notes.fold(text.slice(start, start + 40).join("")).length;
    if (ahead <= 0) break;
  }
  start = Math.max(0, start - 40);
  const space = start > 0 ? text.lastIndexOf(" ", start - 1) : -1;
  if (space >= Math.max(0, start - 20)) start = space + 1;
  const end = start + 200;
  return (start > 0 ? "…" : "") + text.slice(start, end).join("") + (end < text.length ? "…" : "");
}
