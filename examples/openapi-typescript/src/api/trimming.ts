// Make JSON smaller, and leave it valid.
import { compact, isObject } from "./json.ts";

export function size(text: string): number {
  return Buffer.byteLength(text);
}

export function clip(text: string, room: number): string {
  const { read } = new TextEncoder().encodeInto(text, new Uint8Array(Math.max(room, 0)));
  return text.slice(0, read);
}

/** Only these fields, such as "owner.name", or undefined if the value has none of them. */
export function pick(value: unknown, fields: string[]): unknown {
  const paths = fields.map((field) => field.split("."));
  const own = found(value, paths);
  if (isObject(value)) {
    // In a page such as {"items": [...], "next": 2} they are the items' fields. The rest stays.
    const lists = Object.entries(value)
      .filter(([, each]) => Array.isArray(each) && found(each, paths) > own)
      .map(([key, each]) => [key, only(each, paths)]);
    if (lists.length) return { ...value, ...Object.fromEntries(lists) };
  }
  return own || (Array.isArray(value) && !value.length) ? only(value, paths) : undefined;
}

function found(value: unknown, paths: string[][]): number {
  const items = [value].flat().filter(isObject);
  return paths.filter(([key = ""]) => items.some((item) => Object.hasOwn(item, key))).length;
}

function only(value: unknown, paths: string[][]): unknown {
  if (Array.isArray(value)) return value.map((item) => only(item, paths));
  if (paths.some((path) => !path.length) || !isObject(value)) return value;
  const members = Object.entries(value).flatMap(([key, each]) => {
    const inner = paths.filter((path) => path[0] === key).map((path) => path.slice(1));
    return inner.length ? [[key, only(each, inner)]] : [];
  });
  return Object.fromEntries(members);
}

/** As much of a value as fits, and how many items of the list that was cut stay, of how many. */
type Fitted = { value: unknown; shown?: number; total?: number };

export function fit(value: unknown, room: number): Fitted {
  if (Array.isArray(value)) return fitList(value, room);
  if (isObject(value)) return fitObject(value, room);
  if (typeof value !== "string") return { value };
  let text = clip(value, room);
  while (text && size(compact(text)) > room) {
    // An escape takes up to six bytes.
    text = clip(text, size(text) - Math.ceil((size(compact(text)) - room) / 6));
  }
  return { value: text };
}

function fitList(items: unknown[], room: number): Fitted {
  let left = room - 1;
  const count = items.findIndex((item) => {
    left -= size(compact(item)) + 1;
    return left < 0;
  });
  if (count < 0) return { value: items };
  const value = count ? items.slice(0, count) : [fit(items[0], room - 2).value];
  return { value, shown: value.length, total: items.length };
}

/** Small members go first, so that a cursor or a total outlives the list beside it. */
function fitObject(object: Record<string, unknown>, room: number): Fitted {
  const costs = Object.keys(object).map((k) => [k, size(compact({ [k]: object[k] }))] as const);
  const kept = new Map<string, unknown>();
  let cut: Fitted | undefined;
  let left = room;
  for (const [key, cost] of costs.sort((a, b) => a[1] - b[1])) {
    const rest = left - size(compact({ [key]: "" }));
    if (cost <= left) {
      kept.set(key, object[key]);
      left -= cost;
    } else if (rest > 50) {
      cut = fit(object[key], rest);
      kept.set(key, cut.value);
      break;
    }
  }
  const keys = Object.keys(object).filter((key) => kept.has(key));
  return { ...cut, value: Object.fromEntries(keys.map((key) => [key, kept.get(key)])) };
}
