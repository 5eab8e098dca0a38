// Logging, to stderr.
import { inSource } from "./stack.ts";

const RANKS = { debug: 0, info: 1, warning: 2, error: 3 };
type Level = keyof typeof RANKS;

let threshold: Level = "info";

export function setLevel(level: Level): void {
  threshold = level;
}

function at(level: Level) {
  return (...parts: unknown[]): void => {
    if (RANKS[level] < RANKS[threshold]) return;
    console.error(level.toUpperCase(), ...parts.map(inSource));
  };
}

export const log = {
  debug: at("debug"),
  info: at("info"),
  warning: at("warning"),
  error: at("error"),
};
