// Settings come from the environment, then from .env in the project's root.
import { existsSync } from "node:fs";
import { homedir } from "node:os";
import { join, resolve } from "node:path";
import { readEnv } from "./runtime/env.ts";
import { PublicError } from "./runtime/errors.ts";
import { log } from "./runtime/log.ts";

// Hosts start a server from any folder, so nothing may depend on the current one.
export const ROOT = resolve(import.meta.dirname, "..");
export const SAMPLES = join(ROOT, "samples");

const declared = new Map<string, { default?: string; secret?: boolean }>();

// Declare yours here with: mcp-new add setting NAME
export const API_TOKEN = setting("API_TOKEN", { default: "", secret: true });

export class MissingSetting extends PublicError {}

/** One of your own. With no default it is required, and the log never shows a secret one. */
export function setting(name: string, options: { default?: string; secret?: boolean } = {}) {
  declared.set(name, options);
  return {
    get(): string {
      if (text(name) || options.default !== undefined) return text(name, options.default);
      throw new MissingSetting(`${name} is not set. Add it to .env. Tests do not read that file.`);
    },
  };
}

export function secrets(): string[] {
  return [...declared].filter(([, each]) => each.secret).map(([name]) => text(name));
}

export function reportMissing(): void {
  const missing = [...declared].filter(([name, each]) => each.default === undefined && !text(name));
  const names = missing.map(([name]) => name).join(",");
  if (names) log.error("Add these settings to .env:", `missing=${names}`);
}

export function load(): void {
  const file = join(ROOT, ".env");
  if (!existsSync(file)) return;
  for (const [name, value] of Object.entries(readEnv(file))) process.env[name] ||= value;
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
