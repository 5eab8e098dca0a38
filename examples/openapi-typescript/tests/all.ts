// Runs every *.test.ts under this folder, which Node 20 cannot find itself. To run fewer:
//   npm test -- tests/tools                 those whose path holds this text
//   npm test -- --test-name-pattern=empty   or any other option of Node's test runner
import { spawnSync } from "node:child_process";
import { readdirSync } from "node:fs";
import { join, relative } from "node:path";
import { pathToFileURL } from "node:url";

const args = process.argv.slice(2);
const isOption = (arg: string, index: number) =>
  arg.startsWith("-") || /^--test-(\w+-pattern|reporter|timeout)$/.test(args[index - 1] ?? "");
const options = args.filter(isOption);
const paths = args.filter((arg, index) => !isOption(arg, index));

if (options.length) {
  // Node takes its options only before the name of the script.
  const again = [...process.execArgv, ...options, import.meta.filename, ...paths];
  process.exit(spawnSync(process.execPath, again, { stdio: "inherit" }).status ?? 1);
}

const all = readdirSync(import.meta.dirname, { recursive: true, encoding: "utf8" })
  .filter((file) => file.endsWith(".test.ts"))
  .map((file) => relative(".", join(import.meta.dirname, file)));
const chosen = paths.flatMap((path) => {
  const found = all.filter((file) => file.includes(relative(".", path)));
  return found.length ? found : [path]; // Node then says that it cannot find it.
});
for (const file of paths.length ? chosen : all) await import(pathToFileURL(file).href);
