// Read .env. Libraries differ on #, quotes and escapes, so a line that could mean two things is refused.
import { readFileSync } from "node:fs";
import { parse } from "dotenv";
import { PublicError } from "./errors.ts";

const QUOTED = /[ \t]*(?:'(?:[^'\\]|\\[^'\\])*'|"(?:[^"\\]|\\[^"'\\abftv])*")[ \t]*(?:#.*)?/.source;
const BARE = /(?![^\S\n]*['"`])[^#\n]*(?:(?<=[ \t])#.*)?/.source;
const SETTING = String.raw`(?:export[ \t]+)?[\w.-]+[ \t]*=(?:${QUOTED}|${BARE})`;
const PROSE = /#.*|(?!export\s)[^\s='#]+[ \t]+[^\s=#][^=\n]*/.source;
const LINE = new RegExp(String.raw`[^\S\n]*(?:(${SETTING})|${PROSE}|)\n|([^])`, "g");

export function readEnv(file: string): Record<string, string> {
  const content = `${decode(file)}\n`.replace(/\r\n?/g, "\n");
  const values = {};
  for (const { 1: setting = "", 2: unclear, index } of content.matchAll(LINE)) {
    if (unclear || /[^\P{Cc}\t\n]|[\u2028\u2029\ufeff]/u.test(setting)) {
      const line = content.slice(0, index).split("\n").length;
      throw new PublicError(
        `${file}, line ${line}: write NAME=value. Put a value with # or " in single quotes, and a Windows path in no quotes.`,
      );
    }
    Object.assign(values, parse(setting));
  }
  return values;
}

function decode(file: string): string {
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(readFileSync(file));
  } catch {
    throw new PublicError(`Cannot read ${file}. Save it as UTF-8 text.`);
  }
}
