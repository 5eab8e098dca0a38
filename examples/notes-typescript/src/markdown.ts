// What Obsidian and Logseq add to Markdown: front matter, properties and inline images.
import { unescape as decode } from "node:querystring";
import { FAILSAFE_SCHEMA, load } from "js-yaml";

const FRONT_MATTER = /^\s*---[ \t]*\n(?:.*\n)*?(?:---|\.\.\.)[ \t]*(?:\n|$)/;
const PAGE_PROPERTIES = /^\s*(?:[ \t]*(?:- )?[A-Za-z_-]+::.*\n?)+/; // Logseq's key:: value.
const PROPERTY =
  /^[ \t]*(?:- )?(title|alias|tags)::(.*)|^(title|alias|aliases|tags?)[ \t]*:(.*(?:\n+[ \t-].*)*)/gim;
export const IMAGE_DATA = /;base64,[A-Za-z0-9+/=]{64,}(?:\n[A-Za-z0-9+/=]{64,})*/g;
const MAX_HEADER = 20_000; // Characters. Nothing longer is taken for front matter.

export function withoutImages(text: string): string {
  return text.replace(IMAGE_DATA, ";base64,…");
}

/** The properties at the top of a note, and the rest. */
export function split(text: string): [string, string] {
  const top = text.slice(0, MAX_HEADER);
  const header = (FRONT_MATTER.exec(top) ?? PAGE_PROPERTIES.exec(top))?.[0] ?? "";
  return [header, text.slice(header.length)];
}

export function withoutSuffix(name: string): string {
  return name.slice(0, name.lastIndexOf("."));
}

/** A file's name with no folder or suffix. Logseq saves the page "a/b?" as "a___b%3F.md". */
export function title(name: string): string {
  return decode(withoutSuffix(name.slice(name.lastIndexOf("/") + 1))).replaceAll("___", "/");
}

/** A note's aliases, with any title that it declares, and its tags. */
export function labels(text: string): { aliases: string[]; tags: string[] } {
  const aliases: string[] = [];
  const tags: string[] = [];
  const header = split(text)[0].replace(/\[\[|\]\]|---\s*$/g, "");
  for (const [, logseqKey, plain = "", yamlKey = "", source = ""] of header.matchAll(PROPERTY)) {
    const key = (logseqKey ?? yamlKey).toLowerCase();
    let value = yamlKey ? parse(source) : plain;
    if (typeof value === "string") value = key === "title" ? [value] : value.split(",");
    const items = value.map((item) => (typeof item === "string" ? item.trim() : ""));
    (key.startsWith("tag") ? tags : aliases).push(...items.filter(Boolean));
  }
  return { aliases, tags: tags.map((tag) => tag.replace(/^#+/, "")) };
}

/** One property at a time, so that a mistake in another does not hide it. */
function parse(source: string): string | unknown[] {
  const asTyped = source.split("\n")[0] ?? "";
  try {
    const { key } = load(`key:${source}`, { schema: FAILSAFE_SCHEMA }) as { key?: unknown };
    return Array.isArray(key) || (key && typeof key === "string") ? key : asTyped;
  } catch {
    return asTyped;
  }
}
