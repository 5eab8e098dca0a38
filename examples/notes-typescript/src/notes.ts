// List and read the Markdown notes in NOTES_DIR. Nothing here knows about MCP.
import { type Dirent, existsSync, readdirSync } from "node:fs";
import { join, sep } from "node:path";
import * as files from "./files.ts";
import * as links from "./links.ts";
import * as cache from "./note-cache.ts";
import { PublicError } from "./runtime/errors.ts";
import * as settings from "./settings.ts";
import { fold } from "./words.ts";

export { fold };

export const MAX_BYTES = 5_000_000;
const MAX_NOTES = 200_000;
const MAX_OPTIONS = 20;
const SUFFIX = /\.(md|markdown)$/i;

/** Why each file was passed over, by name. */
export type Skipped = Map<string, string>;

export function root(): string {
  return files.folder("NOTES_DIR", settings.SAMPLES);
}

export function uri(name: string): string {
  const percent = (mark: string) => `%${mark.charCodeAt(0).toString(16).toUpperCase()}`;
  return `notes://${encodeURIComponent(name).replace(/[!'()*]/g, percent)}`;
}

/** The name and real path of each note. What must be passed over goes in `skipped`. */
export function* paths(top: string, skipped: Skipped = new Map()): Generator<[string, string]> {
  let count = 0;
  const folders = [""];
  for (const prefix of folders) {
    const folder = join(top, prefix, sep);
    for (const entry of list(folder, prefix, skipped)) {
      const name = prefix + entry.name;
      const isNote = SUFFIX.test(entry.name);
      const isLink = entry.isSymbolicLink();
      let path = folder + entry.name;
      if (entry.name.startsWith(".")) continue;
      if (!(isNote || entry.isDirectory() || (isLink && files.isFolder(path)))) continue;
      try {
        if (entry.name.includes("\ufffd") && !existsSync(path)) {
          throw new PublicError("The file name is not valid Unicode.");
        }
        if (isLink) path = files.confine(top, name);
        if (isLink && isNote) requireNote(path, name);
        if (entry.isDirectory()) folders.push(`${name}/`);
        else if (isNote) yield [name, path];
        if (isNote) count++;
      } catch (error) {
        skipped.set(name, files.explain(error, name).message);
      }
    }
    if (count > MAX_NOTES) {
      throw new PublicError(`NOTES_DIR has over ${MAX_NOTES} notes.`);
    }
  }
}

export function walk(top: string, skipped?: Skipped): [string, string][] {
  return [...paths(top, skipped)];
}

export function names(containing = ""): string[] {
  const part = fold(containing);
  const all = walk(root()).map(([name]) => name);
  return all.filter((name) => !part || fold(name).includes(part)).sort();
}

/** A note's whole text. It takes any name that `find` does. */
export function read(name: string): string {
  return files.readText(files.confine(root(), find(name)), name, MAX_BYTES);
}

/** The name of the note that a path, a title, an alias or a [[wikilink]] means. */
export function find(name: string): string {
  const path = files.confine(root(), name);
  const isFile = existsSync(path) && !files.isFolder(path);
  if (isFile && SUFFIX.test(path)) return name;
  const all = names();
  let known: links.Label[] | undefined;
  const aliases = () => (known ??= readAliases()); // They are inside the notes, so only if need be.
  const found = links.resolve(name, all, aliases);
  if (found.length > 1) {
    const more = found.length > MAX_OPTIONS ? "…" : "";
    const options = found.slice(0, MAX_OPTIONS).join(", ") + more;
    throw new PublicError(`${name} could be any of: ${options}`);
  }
  if (found[0]) return found[0];
  if (isFile) requireNote(path, name);
  const options = links.similar(name, all, aliases()).join(", ");
  if (options) {
    throw new PublicError(`${name} does not exist. Did you mean one of these? ${options}`);
  }
  throw new PublicError(`${name} does not exist.`);
}

function readAliases(): links.Label[] {
  const labels: links.Label[] = [];
  for (const [name, note] of cache.each(paths(root()), MAX_BYTES, new Map())) {
    for (const alias of note.aliases) labels.push([alias, name]);
  }
  return labels;
}

function list(folder: string, name: string, skipped: Skipped): Dirent[] {
  try {
    return readdirSync(folder, { withFileTypes: true });
  } catch (error) {
    skipped.set(name || ".", files.explain(error, name || "NOTES_DIR").message);
    return [];
  }
}

function requireNote(path: string, name: string): void {
  if (!SUFFIX.test(path)) throw new PublicError(`${name} is not a Markdown note.`);
}
