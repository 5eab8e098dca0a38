// Read files from one folder, and from nowhere else. No error holds a path of this machine.
import { existsSync, lstatSync, readFileSync, realpathSync, statSync } from "node:fs";
import { isAbsolute, join, relative, resolve, sep } from "node:path";
import { PublicError } from "./runtime/errors.ts";
import * as settings from "./settings.ts";

const utf8 = new TextDecoder("utf-8", { fatal: true });

export function isFolder(path: string): boolean {
  return existsSync(path) && statSync(path).isDirectory();
}

/** The real path of the folder that a setting names. */
export function folder(setting: string, fallback: string): string {
  const root = settings.path(setting, fallback);
  if (isFolder(root)) return realpathSync.native(root);
  throw new PublicError(`The folder set in ${setting} does not exist.`);
}

/** The real path of `name`. It must be inside `root`, and not hidden, even through links. */
export function confine(root: string, name: string): string {
  const inside = (path: string): string => {
    const parts = relative(root, path).split(sep);
    if (parts[0] === ".." || isAbsolute(parts.join(sep))) {
      throw new PublicError(`${name} is outside the folder.`);
    }
    if (parts.some((part) => part.startsWith("."))) throw new PublicError(`${name} is hidden.`);
    return path;
  };
  const path = inside(resolve(root, name)); // Judge the text before touching the disk.
  if (existsSync(path)) return inside(realpathSync.native(path));
  // Nothing is there, but a file that is written there would follow each link on the way.
  let place = root;
  for (const part of relative(root, path).split(sep)) {
    place = join(place, part);
    if (!isEntry(place)) break;
    try {
      inside(realpathSync.native(place));
    } catch (error) {
      throw explain(error, name);
    }
  }
  return path;
}

/** Unlike existsSync, this is true of a broken link too. */
function isEntry(path: string): boolean {
  try {
    return Boolean(lstatSync(path));
  } catch {
    return false;
  }
}

/** The text of a path that is known to be confined. Errors call it `name`. */
export function readText(path: string, name: string, limit: number): string {
  try {
    const info = statSync(path);
    // Opening a pipe would wait for ever.
    if (!info.isFile()) throw new PublicError(`${name} is not a regular file.`);
    if (info.size > limit) throw new PublicError(`${name} is larger than ${limit} bytes.`);
    const text = utf8.decode(readFileSync(path));
    if (text.includes("\0")) throw new PublicError(`${name} is not UTF-8 text.`);
    return text.replace(/\r\n?/g, "\n");
  } catch (error) {
    throw explain(error, name);
  }
}

/** The system's error, without the full path that its own message holds. */
export function explain(error: unknown, name: string): PublicError {
  if (error instanceof PublicError) return error;
  const { code } = error as NodeJS.ErrnoException;
  switch (code) {
    case "ENOENT":
    case "ENOTDIR":
    case "ERR_INVALID_ARG_VALUE":
      return new PublicError(`${name} does not exist.`);
    case "ERR_ENCODING_INVALID_ENCODED_DATA":
      return new PublicError(`${name} is not UTF-8 text.`);
    default:
      return new PublicError(`${name} cannot be opened (${code}).`);
  }
}
