// Put text in a form where the ways of typing a word, in any script, compare as equal.
import anyAscii from "any-ascii";

// Accents, and the vowel marks of Hebrew and Arabic.
const MARKS = /[\u0300-\u036f\u0591-\u05bd\u05bf\u05c1\u05c2\u05c7\u064b-\u065f\u0670]/g;
// Soft hyphens, joiners and other characters that only affect how text is drawn.
const LAYOUT = /[\u00ad\u0640\u200b-\u200f\u2060]|\ufe0f/g;
// Latin letters such as đ, ı and ø, and typographic dashes and quotes.
const LIKE_ASCII = /[\u00df-\u02bc\u2010-\u201f]/g;
// Thai, Lao, Burmese, Khmer, Japanese and Chinese put no space between words.
const UNSPACED = "\u0e00-\u0eff\u1000-\u109f\u1780-\u17ff\u3040-\u9fff";
const INDIC = "\u0900-\u0963\u0966-\u0dff"; // Their vowel signs are part of a word, but not letters.
const TOKEN = new RegExp(`[[\\p{L}\\p{N}${INDIC}]--[${UNSPACED}]]+|\\S`, "gv");
const PUNCTUATION = /^["'«».,;:¿?¡!()]+|["'«».,;:¿?¡!()]+$/g;
const NOT_ASCII = /\P{ASCII}/u;

/** Drops case and accents, so that "reunion" equals "Reunión". */
export function fold(text: string): string {
  if (!NOT_ASCII.test(text)) return text.toLowerCase();
  const plain = text.normalize("NFKD").toLowerCase().replaceAll("ς", "σ");
  return plain
    .replace(MARKS, "")
    .replace(LAYOUT, "")
    .replace(LIKE_ASCII, (found) => anyAscii(found).toLowerCase() || found);
}

/** Drops case, but keeps the spelling. */
export function lower(text: string): string {
  return text.normalize("NFC").toLowerCase();
}

/** Each word, punctuation mark and character of an unspaced script. */
export function tokens(text: string): string[] {
  return text.replaceAll("# ", "#| ").match(TOKEN) ?? []; // A heading is not a #tag.
}

/** The tokens with a space around each, so that looking for " ai " finds a whole word. */
export function spaced(text: string): string {
  return ` ${tokens(text).join(" ")} `;
}

/** The folded words of a query or a title. Signs that mean something stay: c++, #work. */
export function keywords(text: string): string[] {
  const apart = trimmed(text.replace(/[\p{P}|]/gu, (mark) => (separates(mark) ? " " : mark)));
  return apart.length > 0 ? apart : trimmed(text);
}

/** The words that folding took from a text, such as "año", and those it added, such as "ano". */
export function respelled(text: string, folded: string[]): string[] {
  if (!NOT_ASCII.test(text)) return [];
  const before = new Set(tokens(lower(text)));
  const added = [...new Set(folded)].filter((token) => !before.delete(token));
  return [...before, ...added].filter(isWord);
}

export function isWord(token: string): boolean {
  return /^\p{L}/u.test(token);
}

function separates(mark: string): boolean {
  return NOT_ASCII.test(mark) ? !["'", "-"].includes(fold(mark)) : "[]|".includes(mark);
}

function trimmed(text: string): string[] {
  const typed = fold(text).split(/\s+/);
  return typed.map((word) => word.replace(PUNCTUATION, "")).filter(Boolean);
}
