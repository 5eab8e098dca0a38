// Keep the notes' text in memory, ready to search, and check it against the disk on every use.
import { statSync } from "node:fs";
import * as files from "./files.ts";
import { type Note, prepare } from "./ranking.ts";

const MAX_BYTES = 330_000_000; // It fits a 512 MiB container. Further notes are read each time.
const OVERHEAD = 600; // About what an entry takes, apart from the note's text.
const CLOCK_TICK_MS = 2000; // The coarsest file systems keep time in steps of two seconds.

type Entry = { note: Note; version: number[]; lastPass: number };

const cache = new Map<string, Entry>();
let size = 0;
let passes = 0;

/** Every note as it is now, if it has at most `limit` bytes. The others go in `skipped`. */
export function* each(
  paths: Iterable<[string, string]>,
  limit: number,
  skipped: Map<string, string>,
): Generator<[string, Note]> {
  const pass = ++passes;
  for (const [name, path] of paths) {
    try {
      const entry = current(name, path, limit);
      entry.lastPass = passes;
      yield [name, entry.note];
    } catch (error) {
      skipped.set(name, files.explain(error, name).message);
    }
  }
  for (const [name, entry] of cache) if (entry.lastPass < pass) forget(name);
}

function current(name: string, path: string, limit: number): Entry {
  const info = statSync(path);
  const version = [info.mtimeMs, info.ctimeMs, info.size, info.ino];
  const cached = cache.get(name);
  if (cached?.version.every((part, i) => part === version[i])) return cached;
  forget(name);
  // A second edit in the same tick would leave the version as it is.
  const settled = version.slice(0, 2).every((time) => Math.abs(Date.now() - time) > CLOCK_TICK_MS);
  const note = prepare(name, files.readText(path, name, limit));
  const entry = { note, version: [...version], lastPass: 0 };
  if (settled && size + cost(note) <= MAX_BYTES) {
    cache.set(name, entry);
    size += cost(note);
  }
  return entry;
}

function forget(name: string): void {
  const entry = cache.get(name);
  if (entry) size -= cost(entry.note);
  cache.delete(name);
}

function cost(note: Note): number {
  return note.text.length + 2 * note.respelled.length + 4 * note.titles.length + OVERHEAD;
}
