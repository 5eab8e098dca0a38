// Decide which notes match a query, and in what order.
import { crc32 } from "node:zlib";
import * as markdown from "./markdown.ts";
import type { Steps } from "./turns.ts";
import * as words from "./words.ts";

const TITLE_WEIGHT = 3; // A word in a title or an alias counts as this many mentions.
const PART_WEIGHT = 0.2; // And one inside a longer word, as this many.
const SATURATION = 1.2; // BM25's k1: each further mention adds less.

/** A note, ready to search. Its text is folded and spaced. */
export type Note = {
  text: Buffer; // The path, aliases, tags and content. It lies outside the heap, which is limited.
  titles: string; // The title and then each alias, one to a line.
  respelled: string; // A fingerprint of each of words.respelled.
  aliases: string[];
  length: number; // In words, and never zero.
};

/** A word of the query. With a space at each end, it only matches a whole word. */
type Term = { whole: string; part: string; wholeBytes: Buffer; partBytes: Buffer };

type Hit = {
  name: string;
  merits: number[]; // What puts a note before any with less of it. Weightiest first.
  mentions: number[]; // Of each word of the query.
  length: number;
  score: number;
};

export function prepare(name: string, content: string): Note {
  const { aliases, tags } = markdown.labels(content);
  const titles = [markdown.title(name), ...aliases];
  const hashtags = tags.map((tag) => `#${tag}`);
  const labels = [markdown.withoutSuffix(name), ...titles, ...hashtags, ""].join(" | ");
  const body = markdown.withoutImages(content);
  const inBody = words.tokens(words.fold(body));
  const tokens = words.tokens(words.fold(labels)).concat(inBody);
  const respelled = words.respelled(labels + body, tokens);
  const spaced = ` ${tokens.join(" ")} `;
  return {
    // Buffer.from would put a small note in a shared block, and keep the whole block alive.
    text: Buffer.alloc(Buffer.byteLength(spaced), spaced),
    titles: titles.map(phrase).join("\n"),
    respelled: respelled.map(fingerprint).join(""),
    aliases: aliases.map((alias) => structuredClone(alias)), // A slice keeps the whole text alive.
    length: inBody.length + 1,
  };
}

export class Query {
  readonly words: string[];
  readonly terms: Term[];
  #typed: string;
  #title: string;
  #isQuoted: boolean;
  #phrases: Buffer[];
  #spellings: { mark: string; accented: boolean }[];

  constructor(typed: string) {
    this.words = [...new Set(words.keywords(typed))];
    this.terms = this.words.map(words.spaced).map((whole) => {
      const part = whole.trim();
      return { whole, part, wholeBytes: Buffer.from(whole), partBytes: Buffer.from(part) };
    });
    const quoted = [...typed.matchAll(/["“„«「『](.+?)["“”»」』]/g)].map(([, text = ""]) => text);
    this.#typed = typed.trim();
    this.#title = phrase(typed);
    this.#isQuoted = quoted.length > 0;
    this.#phrases = (this.#isQuoted ? quoted : [typed])
      .map(phrase)
      .filter((text) => !this.terms.some(({ whole }) => whole === text))
      .map((text) => Buffer.from(text));
    // A note spells "año" so if folding took that word from it, and "ano" unless it added that.
    const folded = words.tokens(words.fold(typed));
    this.#spellings = words
      .tokens(words.lower(typed))
      .filter(words.isWord)
      .map((token) => ({ mark: fingerprint(token), accented: !folded.includes(token) }));
  }

  judge(name: string, { text, titles, respelled, aliases, length }: Note): Hit {
    let wholeWords = 0;
    let inTitle = 0;
    const mentions = this.terms.map((term) => {
      const wholes = count(text, term.wholeBytes);
      if (wholes > 0) wholeWords++;
      const times = wholes || PART_WEIGHT * count(text, term.partBytes);
      if (!titles.includes(term.part)) return times;
      if (!titles.includes(term.whole)) return times + TITLE_WEIGHT * PART_WEIGHT;
      inTitle++;
      return times + TITLE_WEIGHT;
    });
    const phrases = this.#phrases.filter((bytes) => text.includes(bytes)).length;
    const spelled = this.#spellings.filter((it) => respelled.includes(it.mark) === it.accented);
    const allInTitle = inTitle === this.terms.length;
    const named = allInTitle ? this.#named(name, titles, aliases) : 0;
    const quoted = this.#isQuoted ? phrases : 0;
    const merits = [named, quoted, Number(allInTitle), phrases, wholeWords, spelled.length];
    return { name, merits, mentions, length, score: 0 };
  }

  /** How nearly the query is what the note is called. Its title comes before an alias. */
  #named(name: string, folded: string, aliases: string[]): number {
    const position = folded.split("\n").indexOf(this.#title);
    if (position < 0) return 0;
    const titles = [markdown.title(name), ...aliases];
    const spelled = titles.map((title) => words.lower(title) === words.lower(this.#typed));
    if (spelled.includes(true)) return 3 + Number(spelled[0]) + Number(titles[0] === this.#typed);
    return position === 0 ? 2 : 1;
  }
}

/** The best notes, and how many have every word. If none has, the best of those with some. */
export function* rank(
  query: Query,
  notes: Iterable<[string, Note]>,
  limit: number,
): Steps<{ names: string[]; total: number }> {
  const complete: Hit[] = [];
  const partial: Hit[] = [];
  const terms = query.terms.map(({ partBytes }) => ({ partBytes, having: 0 }));
  let seen = 0;
  let length = 0;
  for (const [name, note] of notes) {
    if (seen++ % 8 === 0) yield;
    length += note.length;
    let found = 0;
    for (const term of terms) {
      if (!note.text.includes(term.partBytes)) continue;
      term.having++;
      found++;
    }
    if (found === terms.length) complete.push(query.judge(name, note));
    else if (found > 0 && complete.length === 0) {
      partial.push({ ...query.judge(name, note), merits: [] });
    }
  }
  const hits = complete.length > 0 ? complete : partial;
  const rarities = terms.map(({ having }) => Math.log(1 + (seen - having + 0.5) / (having + 0.5)));
  for (const hit of hits) hit.score = bm25(hit, rarities, length / seen);
  const best = hits.sort(order).slice(0, limit);
  return { names: best.map(({ name }) => name), total: complete.length };
}

/** With its b at 1, only how dense the mentions are counts. */
function bm25({ mentions, length }: Hit, rarities: number[], usualLength: number): number {
  const damping = (SATURATION * length) / usualLength;
  const scores = mentions.map((some, i) => ((rarities[i] ?? 0) * some) / (some + damping));
  return Math.round(1e9 * scores.reduce((sum, score) => sum + score)); // So ties stay ties.
}

function order(a: Hit, b: Hit): number {
  const at = a.merits.findIndex((merit, i) => merit !== b.merits[i]);
  if (at >= 0) return Number(b.merits[at]) - Number(a.merits[at]);
  return b.score - a.score || (a.name < b.name ? -1 : 1);
}

function phrase(text: string): string {
  return words.spaced(words.keywords(text).join(" "));
}

/** One character in place of a word, to save memory. A rare clash only affects the order. */
function fingerprint(word: string): string {
  return String.fromCharCode(crc32(word) % 0xd800);
}

function count(text: Buffer, needle: Buffer): number {
  let total = 0;
  for (let at = text.indexOf(needle); at >= 0; at = text.indexOf(needle, at + 1)) total++;
  return total;
}
