// Make an error's stack name your source, not the bundle. Node's --enable-source-maps does too,
// but reads the map at every start instead of at the first error.
import { existsSync, readFileSync } from "node:fs";
import { SourceMap } from "node:module";
import { join } from "node:path";

const file = `${import.meta.filename}.map`;
let map: SourceMap | undefined;

export function inSource(value: unknown): unknown {
  if (!(value instanceof Error && existsSync(file))) return value;
  const stack = value.stack?.replace(/(file:\S+):(\d+):(\d+)/g, (place, url, line, column) => {
    if (url !== import.meta.url) return place;
    map ??= new SourceMap(JSON.parse(readFileSync(file, "utf8")));
    const origin = map.findOrigin(Number(line), Number(column));
    if (!("fileName" in origin)) return place;
    return `${join(import.meta.dirname, origin.fileName)}:${origin.lineNumber}`;
  });
  Reflect.set(value, "stack", stack);
  return value;
}
