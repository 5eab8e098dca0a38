// Work out which note a name or a [[wikilink]] means.
import { unescape as decode } from "node:querystring";
import * as markdown from "./markdown.ts";
import { fold, lower } from "./words.ts";

const WIKILINK = /^!?\[\[(.*)\]\]$/;

/** Something that a note is called, and that note's name. */
export type Label = [string, string];

/** The notes that fit best: by path, or else by the end of a path, or else by alias. */
export function resolve(link: string, names: string[], aliases: () => Label[]): string[] {
  for (const target of targets(link)) {
    for (const labels of [() => paths(names), () => endings(names), aliases]) {
      const found = matching(target, labels());
      if (found.length > 0) return found;
    }
  }
  return [];
}

/** Up to three notes that are called nearly that, by the pairs of letters that they share. */
export function similar(link: string, names: string[], aliases: Label[]): string[] {
  const wanted = pairs((targets(link).at(-1) ?? "").replace(/^.*\/|\.md$/g, ""));
  const titles = names.map((name): Label => [markdown.title(name), name]);
  const close = [...titles, ...aliases].flatMap(([label, name]) => {
    const own = pairs(label);
    const common = [...own].filter((pair) => wanted.has(pair));
    const share = (2 * common.length) / (wanted.size + own.size);
    return share >= 0.5 ? [{ share, name }] : [];
  });
  close.sort((a, b) => b.share - a.share || (a.name < b.name ? -1 : 1));
  return [...new Set(close.map(({ name }) => name))].slice(0, 3);
}

/** What to look for, in order. A # may be part of a name, or may start a heading. */
function targets(link: string): string[] {
  const whole = WIKILINK.exec(link.trim())?.[1]?.split(/\\?\|/)[0] ?? link;
  const note = whole.split(/#|\\?\|/)[0] ?? "";
  const beforeHeading = whole.replace(/#[^#]*$/, "") || whole;
  return [...new Set([whole, beforeHeading, note, decode(note)].map((text) => text.trim()))];
}

function* paths(names: string[]): Generator<Label> {
  for (const name of names) {
    yield [name, name];
    yield [markdown.withoutSuffix(name), name];
  }
}

function* endings(names: string[]): Generator<Label> {
  for (const name of names) yield [markdown.title(name), name];
  for (const [path, name] of paths(names)) {
    for (const slash of path.matchAll(/\//g)) yield [path.slice(slash.index + 1), name];
  }
}

/** The notes called `target`. Case and accents only count to choose between several. */
function matching(target: string, labels: Iterable<Label>): string[] {
  const wanted = fold(target);
  const found: Label[] = [];
  for (const pair of labels) if (fold(pair[0]) === wanted) found.push(pair);
  const exact = found.filter(([label]) => label === target);
  const spelled = found.filter(([label]) => lower(label) === lower(target));
  const best = [exact, spelled].find((some) => some.length > 0) ?? found;
  return [...new Set(best.map(([, name]) => name))].sort();
}

function pairs(text: string): Set<string> {
  const padded = [...` ${fold(text)} `];
  return new Set(padded.slice(1).map((letter, at) => padded[at] + letter));
}
