// Search the notes: rank those that match, and show a snippet of the best.
import * as z from "zod";
import * as files from "./files.ts";
import * as cache from "./note-cache.ts";
import * as notes from "./notes.ts";
import { fitting } from "./parts.ts";
import { Query, rank } from "./ranking.ts";
import { PublicError } from "./runtime/errors.ts";
import { snippet } from "./snippets.ts";
import { atOnce, inTurns, type Steps } from "./turns.ts";

const MAX_SKIPPED = 50;
const MAX_SKIPPED_BYTES = 8_000;
const CLOSEST = "No note has every word. Those in closest have some of them.";
const NOTHING = "No note has any of these words.";

const Match = z.object({ name: z.string(), uri: z.string(), snippet: z.string() });

export const Results = z.object({
  results: z.array(Match),
  total: z.int(),
  skipped: z.array(z.object({ name: z.string(), reason: z.string() })),
  total_skipped: z.int(),
  closest: z.array(Match).optional(),
  notice: z.string().optional(),
});

type Results = z.infer<typeof Results>;

/** The search for a tool: the server answers others meanwhile, and a cancelled call stops. */
export function searchInTurns(query: string, limit: number): Promise<Results> {
  return inTurns(steps(query, limit));
}

/** The same search with no pause. Nothing else runs until it ends. */
export function search(query: string, limit: number): Results {
  return atOnce(steps(query, limit));
}

/** The notes that have every word, best first. If there are none, the closest. */
function* steps(query: string, limit: number): Steps<Results> {
  const wanted = new Query(query);
  if (wanted.words.length === 0) {
    throw new PublicError("Give at least one word to search for.");
  }
  const top = notes.root();
  const skipped: notes.Skipped = new Map();
  const current = cache.each(notes.paths(top, skipped), notes.MAX_BYTES, skipped);
  const { names, total } = yield* rank(wanted, current, limit);
  const best = [];
  for (const name of names) {
    yield;
    try {
      const text = files.readText(files.confine(top, name), name, notes.MAX_BYTES);
      best.push({ name, uri: notes.uri(name), snippet: snippet(text, wanted.words) });
    } catch (error) {
      skipped.set(name, files.explain(error, name).message); // It changed a moment ago.
    }
  }
  const reasons = [...skipped].map(([name, reason]) => ({ name, reason }));
  reasons.sort((a, b) => (a.name < b.name ? -1 : 1));
  const advice = best.length > 0 ? CLOSEST : NOTHING;
  return {
    results: total > 0 ? best : [],
    total,
    skipped: fitting(reasons.slice(0, MAX_SKIPPED), MAX_SKIPPED_BYTES),
    total_skipped: skipped.size,
    closest: total > 0 ? [] : best,
    notice: total > 0 ? "" : advice,
  };
}
