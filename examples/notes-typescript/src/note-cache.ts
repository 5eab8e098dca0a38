// Keep the notes' text in memory, ready to search, and check it against the disk on every use.
import { statSync } from "node:fs";
import * as files from "./files.ts";
import * as notes from "./notes.ts";

const MAX_BYTES = 300_000_000; // It fits a 512 MiB container. Further notes are read each time.
const OVERHEAD = 600; // About what an entry takes, apart from the note's text.
const CLOCK_TICK_MS = 2000; // The coarsest file systems keep time in steps of two seconds.

/** The name and the text, folded. A Buffer lies outside the heap, which a container limits. */
type Note = { title: string; body: Buffer; version: number[]; lastPass: number };

const cache = new Map<string, Note>();
let size = 0;
let passes = 0;

/** Every note as it is now. What must be passed over goes in `skipped`. */
export function* each(skipped: notes.Skipped): Generator<[string, Note]> {
  const pass = ++passes;
  for (const [name, path] of notes.paths(notes.root(), skipped)) {
    try {
      const note = current(name, path);
      note.lastPass = passes;
      yield [name, note];
    } catch (error) {
      skipped.set(name, files.explain(error, name).message);
    }
  }
  for (const [name, note] of cache) if (note.lastPass < pass) forget(name);
}

function current(name: string, path: string): Note {
  const now = Date.now();
  const info = statSync(path);
  const version = [info.mtimeMs, info.ctimeMs, info.size, info.ino];
  const cached = cache.get(name);
  if (cached?.version.every((part, i) => part === version[i])) return cached;
  forget(name);
  const title = notes.fold(name.slice(0, name.lastIndexOf(".")));
  const text = notes.fold(files.readText(path, name, notes.MAX_BYTES));
  // Buffer.from would put a small note in a shared block, and keep the whole block alive.
  const body = Buffer.alloc(Buffer.byteLength(text), text);
  const note = { title, body, version: [...version], lastPass: 0 };
  // A second edit in the same tick would leave the version as it is.
  const settled = version.slice(0, 2).every((time) => Math.abs(now - time) > CLOCK_TICK_MS);
  if (settled && size + body.length + OVERHEAD <= MAX_BYTES) {
    cache.set(name, note);
    size += body.length + OVERHEAD;
  }
  return note;
}

function forget(name: string): void {
  const note = cache.get(name);
  if (note) size -= note.body.length + OVERHEAD;
  cache.delete(name);
}
