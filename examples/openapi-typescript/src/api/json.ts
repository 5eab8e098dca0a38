// JSON whose numbers keep every digit.
import { LosslessNumber, parse, stringify } from "lossless-json";

export function parseExactly(text: string): unknown {
  return parse(text, null, { onDuplicateKey: ({ newValue }) => newValue });
}

/** What can be read of a list or an object whose end was not downloaded. */
export function parseStart(text: string): unknown {
  let [closers, closersAtComma, comma] = ["", "", 0];
  for (const { 0: token, index } of text.matchAll(/"[^"\\]*(?:\\.[^"\\]*)*"?|[[\]{},]/g)) {
    if (token === "[" || token === "{") closers = (token === "[" ? "]" : "}") + closers;
    if (token === "]" || token === "}") closers = closers.slice(1);
    if (token === "," && closers) [closersAtComma, comma] = [closers, index];
  }
  return parseExactly(text.slice(0, comma) + closersAtComma);
}

export function compact(value: unknown): string {
  return stringify(value) ?? "";
}

export function isObject(value: unknown): value is Record<string, unknown> {
  if (Array.isArray(value) || value instanceof LosslessNumber) return false;
  return typeof value === "object" && value !== null;
}
