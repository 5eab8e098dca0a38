// Load libraries, wait for a byte on stdin, then run a file of the project's as Node would.
//
//     spare.mjs build|stdio|http FILE
//
// No code of the project's own is loaded before the byte comes.
import { readdirSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { pathToFileURL } from "node:url";

const [job, file] = process.argv.slice(2);
process.argv.splice(1, 2);

await (job === "build" ? startEsbuild() : importLibraries()).catch(() => {}); // FILE will say why.
await new Promise((wake) => process.stdin.once("readable", wake));
if (process.stdin.read(1) === null) process.exit(0);

if (job === "build") process.stdin.destroy();
if (job === "http") process.stdin.once("end", () => process.kill(process.pid)).resume();
await import(pathToFileURL(file));

async function startEsbuild() {
  const esbuild = await import(pathToFileURL(createRequire(file).resolve("esbuild")));
  await esbuild.transform("");
}

/** A chunk is named after its content, so one that holds only libraries is in the next build too. */
async function importLibraries() {
  process.setSourceMapsEnabled(true);
  const dist = dirname(file);
  const read = (name) => readFileSync(join(dist, name), "utf8");
  const built = read(".npmignore");
  const chunks = readdirSync(dist).filter((name) => /^chunk-\w+\.js$/.test(name));
  const isLibrary = (name) =>
    JSON.parse(read(`${name}.map`)).sources.every((source) => source.includes("node_modules/")) &&
    (read(name).match(/(?<=["']\.\/)chunk-\w+\.js/g) ?? []).every(isLibrary);
  for (const name of chunks.filter((name) => built.includes(name) && isLibrary(name))) {
    await import(pathToFileURL(join(dist, name)));
  }
}
