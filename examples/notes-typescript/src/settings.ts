// Settings come from the environment, then from .env in the project's root.
import { existsSync, readFileSync } from "node:fs";
import { homedir } from "node:os";
import { join, resolve } from "node:path";
import { parseEnv } from "node:util";
import { PublicError } from "./runtime/errors.ts";

// Hosts start a server from any folder, so nothing may depend on the current one.
export const ROOT = resolve(import.meta.dirname, "..");
export const SAMPLES = join(ROOT, "samples");

export function load(): void {
  const file = join(ROOT, ".env");
  if (!existsSync(file)) return;
  try {
    const content = new TextDecoder("utf-8", { fatal: true }).decode(readFileSync(file));
    // parseEnv runs a line that has stray blanks, or no "=", into the next one.
    const lines = content.split(/\r\n?|\n/).map((line) => line.trimEnd().replace(/^\s+#/, "#"));
    for (const [key, value] of Object.entries(parseEnv(lines.join("\n")))) {
      process.env[key.replace(/^.*\s/s, "")] ||= value;
    }
  } catch {
    throw new PublicError(`Cannot read ${file}. Save it as UTF-8 text.`);
  }
}

export function text(name: string, fallback = ""): string {
  return process.env[name]?.trim() || fallback;
}

export function choice<T extends string>(name: string, fallback: T, choices: T[]): T {
  const value = text(name, fallback).toLowerCase() as T;
  if (choices.includes(value)) return value;
  const allowed = choices.join(", ");
  throw new PublicError(`${name} is '${value}'. Use one of: ${allowed}.`);
}

export function number(name: string, fallback: number, low: number, high: number): number {
  const value = text(name, String(fallback));
  if (/^\d+$/.test(value) && low <= Number(value) && Number(value) <= high) return Number(value);
  throw new PublicError(`${name} is '${value}'. Use ${low} to ${high}.`);
}

export function path(name: string, fallback: string): string {
  const value = text(name, fallback).replace(/^~(?=$|[/\\])/, homedir);
  if (!/\p{Cc}/u.test(value)) return resolve(ROOT, value);
  // In double quotes, "C:\notes" holds a line break.
  throw new PublicError(`${name} has an escape in it. Use single quotes.`);
}
