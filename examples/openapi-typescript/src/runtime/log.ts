// Logging, to stderr, without secrets.
import { existsSync } from "node:fs";
import { format } from "node:util";

const RANKS: Record<string, number> = { debug: 0, info: 1, warning: 2, error: 3 };
const SYNONYMS: Record<string, number> = { trace: 0, warn: 2, critical: 3, fatal: 3 };
const SECRET_NAME =
  /^(?!.*_(FILE|PATH|DIR|ROOT)$).*(TOKEN(?!S|IZER)|SECRET|PASSW|PASSPHRASE|CREDENTIAL|COOKIE|AUTHORIZATION|APIKEY|WEBHOOK|(?<![A-Z])(KEY|PASS|PWD|PAT|DSN|AUTH|BEARER|JWT|PIN|SALT)(?![A-Z]))/i;
// A URL's user, password and query values, and the value of an Authorization header.
const SECRET_TEXT =
  /(?<=:\/\/)[^/\s]+(?=@)|([?&][\w.-]+=|(?:Bearer|Basic) (?=\S{12}))[^\s&\x22']+/g;

let threshold = 1;
let secrets: string[] = [];

/** The shell's LOG_LEVEL may be meant for another program, so no value is an error. */
export function configureLog(level: string, declared: string[]): void {
  threshold = { ...RANKS, ...SYNONYMS }[level.toLowerCase()] ?? 1;
  const values = Object.entries(process.env)
    .flatMap(([name, value = ""]) => [[name, value], ...new URLSearchParams(value.split("?")[1])])
    .flatMap(([name = "", value = ""]) => (SECRET_NAME.test(name) ? value.trim() : []));
  const settings = Object.values(process.env).join(" ");
  values.push(...(settings.match(/(?<=:\/\/[^/\s:]*:)[^/\s]+(?=@)/g) ?? [])); // Passwords in URLs.
  secrets = [...declared, ...values.filter((value) => value.length > 5 && !existsSync(value))];
  secrets = secrets.filter(Boolean).sort((a, b) => b.length - a.length);
  process.stderr.on("error", () => {}); // With the log closed, logging that would never end.
}

export function hideSecrets(text: string): string {
  return hideValues(text).replace(SECRET_TEXT, "$1***");
}

/** Hides this server's own secrets, and nothing that only looks like one. */
export function hideValues(text: string): string {
  return secrets.reduce((rest, secret) => rest.replaceAll(secret, "***"), text);
}

/** An error's name, message, stack and causes. Its other fields may hold a whole request. */
function describe(value: unknown, depth = 0): unknown {
  if (!(value instanceof Error)) return value;
  const causes = [value.cause, ...(value instanceof AggregateError ? value.errors : [])];
  const shown = causes.filter((cause) => depth < 5 && cause instanceof Error);
  return [value.stack, ...shown.map((cause) => describe(cause, depth + 1))].join("\nCaused by: ");
}

function at(level: string) {
  return (...parts: unknown[]): void => {
    if ((RANKS[level] ?? 0) < threshold) return;
    const line = format(level.toUpperCase(), ...parts.map((part) => describe(part)));
    process.stderr.write(`${hideSecrets(line)}\n`);
  };
}

export const log = {
  debug: at("debug"),
  info: at("info"),
  warning: at("warning"),
  error: at("error"),
};
