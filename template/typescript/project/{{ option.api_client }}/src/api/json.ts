// JSON whose numbers keep every digit.
import { LosslessNumber, parse, stringify } from "lossless-json";

export function parseExactly(text: string): unknown {
  return parse(text, null, { onDuplicateKey: ({ newValue }) => newValue });
}

export function compact(value: unknown): string {
  return stringify(value) ?? "";
}

export function isObject(value: unknown): value is Record<string, unknown> {
  if (Array.isArray(value) || value instanceof LosslessNumber) return false;
  return typeof value === "object" && value !== null;
}
