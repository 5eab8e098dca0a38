// Load libraries, wait for a byte on stdin, then run a file of the project's as Node would.
//
//     spare.mjs build|stdio|http FILE
//
// None of the author's code is loaded before the byte comes.
import { readFileSync } from "node:fs";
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
  process.env.GOGC ??= "1000"; // It lasts for one build, so collecting garbage only costs time.
  const esbuild = await import(pathToFileURL(createRequire(file).resolve("esbuild")));
  await esbuild.transform("");
}

/** A chunk is named after its content, so one that holds only libraries is in the next build too. */
async function importLibraries() {
  process.setSourceMapsEnabled(true);
  const path = (name) => join(dirname(file), name);
  const read = (name) => readFileSync(path(name), "utf8");
  const chunksIn = (name) => read(name).match(/chunk-\w{8}\.js(?!\.map)/g) ?? [];
  const holdsOnly = (folder, chunk) =>
    JSON.parse(read(`${chunk}.map`)).sources.every((source) => folder.test(source));
  // esbuild may put its helpers, which libraries need, in one chunk with the runtime's log.
  const isInert = (chunk) =>
    holdsOnly(/node_modules\/|src\/runtime\//, chunk) && chunksIn(chunk).every(isInert);
  for (const chunk of chunksIn(".npmignore").filter((each) => holdsOnly(/node_modules\//, each))) {
    if (isInert(chunk)) await import(pathToFileURL(path(chunk)));
  }
}
