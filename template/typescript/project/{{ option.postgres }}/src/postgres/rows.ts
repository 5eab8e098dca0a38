// Turn a query's rows into exact JSON of a bounded size.
// The driver converts nothing. PostgreSQL cuts long values itself, so a huge one never gets here.

type Tagged = { type: string; value: string; cut?: true; bytes?: number };
export type Value = boolean | number | string | Tagged | null;
export type Limits = { rows: number; bytes: number };

// The numbers that PostgreSQL gives its own types.
const BOOLEAN = 16;
const BYTEA = 17;
const INTEGERS = [20, 21, 23, 26];
const FLOATS = [700, 701];
const TEXTS = [25, 1043];
const SHORT_TEXTS = [1082, 1114, 1184, 1700, 2950]; // Date, both timestamps, numeric and uuid.
const SHORT = [BOOLEAN, ...INTEGERS, ...FLOATS, ...SHORT_TEXTS];
const PREVIEW_BYTES = 1000;
const BLOB_PREVIEW_BYTES = 64;

export function limited(sql: string, rows: number): string {
  return `SELECT * FROM (${sql}\n) q LIMIT ${rows}`;
}

/** The same query, in which a value that may be long comes as its size, a colon and a start. */
export function bounded(sql: string, types: number[], limits: Limits): string {
  const names = types.map((_, number) => `c${number}`);
  const values = types.map((type, number) => boundedValue(`c${number}`, type, limits.bytes));
  const source = limited(sql, limits.rows + 1);
  return types.length ? `SELECT ${values} FROM (${source}) q (${names})` : source;
}

function boundedValue(name: string, type: number, limit: number): string {
  if (SHORT.includes(type)) return name;
  if (type === BYTEA) {
    // Once they add up to the limit, only previews can be of use.
    const total = `sum(length(${name})) OVER (ROWS UNBOUNDED PRECEDING)`;
    const length = `CASE WHEN ${total} > ${limit} THEN ${PREVIEW_BYTES} ELSE ${limit} END`;
    return `length(${name}) || ':' || encode(substr(${name}, 1, ${length}), 'hex')`;
  }
  // Unlike a cast, concat() writes a value just as psql shows it.
  const written = `CASE WHEN num_nulls(${name}) = 0 THEN concat(${name}) END`;
  const text = TEXTS.includes(type) ? name : written;
  return `octet_length(${text}) || ':' || substr(${text}, 1, ${limit})`;
}

/** The value itself if JSON holds it exactly. Otherwise, an object that says what it is. */
export function decode(text: string | null, type: number): Value {
  if (text === null || SHORT_TEXTS.includes(type)) return text;
  if (type === BOOLEAN) return text === "t";
  if (INTEGERS.includes(type)) {
    return Number.isSafeInteger(Number(text)) ? Number(text) : { type: "integer", value: text };
  }
  if (FLOATS.includes(type)) {
    const plain = Number.isFinite(Number(text)) && text !== "-0";
    return plain ? Number(text) : { type: "real", value: text };
  }
  const bytes = Number.parseInt(text, 10);
  const value = text.slice(text.indexOf(":") + 1);
  if (type === BYTEA) {
    return bytes > value.length / 2 ? preview("blob", value, bytes) : { type: "blob", value };
  }
  return bytes > Buffer.byteLength(value) ? preview("text", value, bytes) : value;
}

/** Takes rows one at a time, so that memory does not grow with the table. */
export class Result {
  columns: string[];
  rows: Value[][] = [];
  cut: "rows" | "bytes" | null = null;
  /** No other row will fit, so the query may be stopped. */
  full = false;
  #limits: Limits;
  #whole: number;
  #used = 0;
  #crowded = false;

  constructor(columns: string[], limits: Limits) {
    this.columns = columns;
    this.#limits = limits;
    this.#whole = limits.bytes - size(columns);
  }

  add(values: Value[]): void {
    if (this.full) return;
    if (this.rows.length === this.#limits.rows) {
      this.cut = "rows"; // The query ends by itself, which costs less than to cancel it.
      return;
    }
    let row = this.#crowded ? shortBlobs(values) : values;
    let taken = size(row);
    if (taken > this.#whole || values.some((value) => isTagged(value) && value.cut)) {
      const limit = Math.min(PREVIEW_BYTES, Math.floor(this.#limits.bytes / (8 * row.length)));
      row = row.map((value) => shorten(value, limit));
      taken = size(row);
      this.cut = "bytes";
    }
    this.rows.push(row);
    this.#used += taken;
    if (this.#used > this.#whole && !this.#crowded) {
      // More rows are worth more than whole BLOBs.
      this.rows = this.rows.map(shortBlobs);
      this.#used = this.rows.reduce((sum, each) => sum + size(each), 0);
      this.#crowded = true;
      this.cut = "bytes";
    }
    this.full = this.#used > this.#whole;
    if (this.full) this.rows.pop();
  }
}

function shortBlobs(row: Value[]): Value[] {
  return row.map((v) => (isTagged(v) && v.type === "blob" ? shorten(v, BLOB_PREVIEW_BYTES) : v));
}

function shorten(value: Value, limit: number): Value {
  const tagged: Value = typeof value === "string" ? { type: "text", value } : value;
  if (!isTagged(tagged) || !["text", "blob"].includes(tagged.type)) return value;
  const { type, value: text } = tagged;
  const length = Buffer.byteLength(text, type === "blob" ? "hex" : "utf8");
  if (length <= limit) return value;
  const end =
    type === "blob" ? 2 * limit : new TextEncoder().encodeInto(text, new Uint8Array(limit)).read;
  // A copy, since a slice would keep the whole string in memory.
  return preview(type, structuredClone(text.slice(0, end)), tagged.bytes ?? length);
}

function preview(type: string, value: string, bytes: number): Tagged {
  return { type, value, cut: true, bytes };
}

function isTagged(value: Value): value is Tagged {
  return typeof value === "object" && value !== null;
}

function size(value: unknown): number {
  return Buffer.byteLength(JSON.stringify(value)) + 1;
}
