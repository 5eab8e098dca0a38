// Search the notes: rank those that match, and show a snippet of the best.
import * as z from "zod";
import * as files from "./files.ts";
import * as cache from "./note-cache.ts";
import * as notes from "./notes.ts";
import { PublicError } from "./runtime/errors.ts";
import { atOnce, inTurns, type Steps } from "./turns.ts";

const PUNCTUATION = /^["'“”«».,;:¿?¡!()]+|["'“”«».,;:¿?¡!()]+$/g;
const MAX_SKIPPED = 50;

export const Results = z.object({
  results: z.array(z.object({ name: z.string(), uri: z.string(), snippet: z.string() })),
  total: z.int(),
  skipped: z.array(z.object({ name: z.string(), reason: z.string() })),
  total_skipped: z.int(),
});

type Results = z.infer<typeof Results>;
type Match = { name: string; inTitle: number; mentions: number };

/** The search for a tool: the server answers others meanwhile, and a cancelled call stops. */
export function searchInTurns(query: string, limit: number): Promise<Results> {
  return inTurns(steps(query, limit));
}

/** The same search with no pause. Nothing else runs until it ends. */
export function search(query: string, limit: number): Results {
  return atOnce(steps(query, limit));
}

/** Ranks the notes that have every word: by words in the name, then by mentions. */
function* steps(query: string, limit: number): Steps<Results> {
  const typed = notes.fold(query).split(/\s+/);
  const words = [...new Set(typed.map((word) => word.replace(PUNCTUATION, "")))].filter(Boolean);
  if (words.length === 0) throw new PublicError("Give at least one word to search for.");
  const encoded = words.map((word) => ({ word, bytes: Buffer.from(word) }));
  const skipped: notes.Skipped = new Map();
  let best: Match[] = [];
  let total = 0;
  for (const [name, { title, body }] of cache.each(skipped)) {
    yield;
    if (!encoded.every(({ word, bytes }) => title.includes(word) || body.includes(bytes))) continue;
    const inTitle = words.filter((word) => title.includes(word)).length;
    const mentions = encoded.reduce((sum, { bytes }) => sum + count(body, bytes), 0);
    best.push({ name, inTitle, mentions });
    if (++total % 500 === 0) best = top(best, limit); // So that memory does not grow with them.
  }
  const results = [];
  for (const { name } of top(best, limit)) {
    yield;
    try {
      results.push({ name, uri: notes.uri(name), snippet: snippet(notes.read(name), words) });
    } catch (error) {
      skipped.set(name, files.explain(error, name).message); // It changed a moment ago.
    }
  }
  const reasons = [...skipped].map(([name, reason]) => ({ name, reason })).sort(byName);
  return { results, total, skipped: reasons.slice(0, MAX_SKIPPED), total_skipped: reasons.length };
}

function top(matches: Match[], limit: number): Match[] {
  matches.sort((a, b) => b.inTitle - a.inTitle || b.mentions - a.mentions || byName(a, b));
  return matches.slice(0, limit);
}

function count(text: Buffer, word: Buffer): number {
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
