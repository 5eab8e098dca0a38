// Keep each reply under 50 kB: a long note comes in parts, and a long list in pages.
import * as z from "zod";
import { IMAGE_DATA } from "./markdown.ts";
import * as notes from "./notes.ts";
import { PublicError } from "./runtime/errors.ts";

const PAGE_BYTES = 48_000;
const MAX_PAGES = 25; // A very long list gets larger pages, since clients give up after a few dozen.
const PART_BYTES = 24_000; // A tool's reply holds its result twice: as data, and as text.

export const Part = z.object({
  name: z.string(),
  text: z.string(),
  next_offset: z.int().nullable(),
  notice: z.string(),
});

/** As much of a note as fits, from the character at `offset`. */
export function read(typed: string, offset = 0): z.infer<typeof Part> {
  const name = notes.find(typed);
  const text = notes.read(name);
  const all = [...text]; // Whole characters, so that no cut splits an emoji.
  const { length } = all;
  if (offset > length) {
    throw new PublicError(`${name} has only ${length} characters.`);
  }
  let part = all.slice(offset, offset + PART_BYTES);
  // As text, it is escaped twice.
  while (bytes(JSON.stringify(part.join(""))) > PART_BYTES) {
    part = part.slice(0, Math.floor((part.length * 9) / 10));
  }
  if (offset + part.length === length) {
    return { name, text: part.join(""), next_offset: null, notice: "" };
  }
  const cut = all.slice(0, offset + part.length).join("").length;
  part = part.slice(0, part.lastIndexOf("\n") + 1 || part.length);
  const end = offset + part.length;
  let notice = `The note has ${length} characters. Call read_note with offset=${end} for more.`;
  for (const { index, 0: data } of text.matchAll(IMAGE_DATA)) {
    if (cut <= index || index + data.length <= cut) continue;
    const after = [...text.slice(0, index)].length + data.length;
    notice += " ";
    notice += `To skip an image's data, use offset=${after}.`;
  }
  return { name, text: part.join(""), next_offset: end, notice };
}

/** The first part as plain text, which says at its end if there is more. */
export function opening(name: string): string {
  const { text, notice } = read(name);
  return notice ? `${text}\n\n[${notice}]` : text;
}

/** The next page of a list of `total` items, of which `rest` are still to be sent. */
export function page<Item>(rest: Item[], total: number): Item[] {
  const least = Math.floor(total / MAX_PAGES) + 1;
  return rest.slice(0, Math.max(fitting(rest, PAGE_BYTES).length, least));
}

/** As many of the first items as fit in `room` bytes, and at least one. */
export function fitting<Item>(items: Item[], room: number): Item[] {
  let used = 0;
  for (const [count, item] of items.entries()) {
    used += bytes(item) + 1;
    if (used > room) return items.slice(0, Math.max(count, 1));
  }
  return items;
}

function bytes(value: unknown): number {
  return Buffer.byteLength(JSON.stringify(value));
}
