// List and read the Markdown notes in NOTES_DIR. Nothing here knows about MCP.
import { type Dirent, existsSync, readdirSync } from "node:fs";
import { join, sep } from "node:path";
import * as files from "./files.ts";
import { PublicError } from "./runtime/errors.ts";
import * as settings from "./settings.ts";

export const MAX_BYTES = 5_000_000;
const MAX_NOTES = 200_000;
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

/** Drops case and accents, so that "reunion" equals "Reunión". */
export function fold(text: string): string {
  const lower = text.normalize("NFKD").toLowerCase().replaceAll("ß", "ss").replaceAll("ς", "σ");
  return lower.replace(/[\u0300-\u036f]/g, "");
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

/** A note's text. Case, accents and the suffix may be left out if one note matches. */
export function read(name: string): string {
  const top = root();
  let path = files.confine(top, name);
  if (!existsSync(path) || files.isFolder(path)) {
    const spellings = ["", ".md", ".markdown"].map((suffix) => fold(name) + suffix);
    const matches = new Map(walk(top).filter(([found]) => spellings.includes(fold(found))));
    if (matches.size > 1) {
      const options = [...matches.keys()].sort().join(", ");
      throw new PublicError(`${name} could be any of: ${options}`);
    }
    path = [...matches.values()][0] ?? path;
  }
  if (existsSync(path)) requireNote(path, name);
  return files.readText(path, name, MAX_BYTES);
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
