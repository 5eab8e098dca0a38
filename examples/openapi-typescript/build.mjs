// Bundles your code with the SDK, which halves start-up. Other packages load from node_modules.
import * as fs from "node:fs";
import { basename, dirname, join, relative, resolve, sep } from "node:path";
import { build } from "esbuild";

const BUNDLED = /^(@modelcontextprotocol\/server|@hono\/node-server|zod|jose|dotenv)($|\/)/;
const OLD_FILES = 40; // How many files of earlier builds stay, for servers that are still running.

process.chdir(import.meta.dirname);
const sources = fs
  .readdirSync("src", { recursive: true })
  .map((file) => `src/${file.replaceAll(sep, "/")}`)
  .filter((file) => /(?<!\.d|\.test)\.[cm]?[jt]sx?$/.test(file) && !file.includes("/."));

const { metafile, outputFiles } = await build({
  // A src/*.child.ts runs as a process of its own.
  entryPoints: ["src/main.ts", ...sources.filter((file) => /^src\/[^/]+\.child\.ts$/.test(file))],
  absWorkingDir: process.cwd(),
  outdir: "dist",
  bundle: true,
  splitting: true, // So that no package loads before main.ts has guarded stdout.
  platform: "node",
  format: "esm",
  plugins: [{ name: "packages", setup: leavePackagesOut }],
  minifyWhitespace: true,
  sourcemap: true,
  sourcesContent: false,
  metafile: true,
  write: false,
  // CommonJS code expects to find require().
  banner: {
    js: 'const require = process.getBuiltinModule("module").createRequire(import.meta.url);',
  },
}).catch(() => process.exit(1)); // esbuild has already said why.

const forgotten = forgottenComponents();
for (const file of forgotten) {
  const [, folder, path] = file.match(/^(src\/\w+)\/(.+)/);
  const line = `export * as ${path.replace(/\.\w+$/, "").replace(/\W/g, "_")} from "./${path}";`;
  console.error(
    `${file} is never loaded. Add this line to ${folder}/index.ts, or start the file's name with _ if it is not a component:\n${line}`,
  );
}
if (forgotten.length) process.exit(1);
save();

function leavePackagesOut(esbuild) {
  const isOurs = (file) => !/^\.\.|node_modules/.test(relative(".", file));
  esbuild.onResolve({ filter: /^[^.]/ }, async ({ path, kind, importer, resolveDir }) => {
    if (!importer || !isOurs(importer) || BUNDLED.test(path)) return;
    const found = await esbuild.resolve(path, { kind, resolveDir });
    // Node can load neither an alias for your own file, nor a workspace's TypeScript source.
    if (found.errors.length || /\.[cm]?tsx?$/.test(found.path)) return;
    if (found.external || !isOurs(found.path)) return { external: true };
  });
}

function forgottenComponents() {
  const used = new Set(Object.keys(metafile.inputs).map((file) => resolve(file)));
  for (const file of sources) {
    const types = /^(?:import|export) type\b[^;"']*["'](.+?)["']/gm; // esbuild drops these unread.
    for (const [, path] of fs.readFileSync(file, "utf8").matchAll(types)) {
      used.add(resolve(dirname(file), path.replace(/\.js$/, ".ts")));
    }
  }
  return sources
    .filter((file) => /^src\/(tools|resources|prompts)\//.test(file) && !file.includes("/_"))
    .filter((file) => !used.has(resolve(file)));
}

function save() {
  const built = new Map(outputFiles.map(({ path, text }) => [relative("dist", path), text]));
  // An app's view goes beside the bundle, where its tool's import.meta.url finds it.
  const views = sources.map((file) => file.replace(/\.\w+$/, ".html")).filter(fs.existsSync);
  for (const view of views.filter((file) => file.startsWith("src/tools/"))) {
    if (built.has(basename(view))) throw new Error(`Rename ${view}: another view has its name.`);
    built.set(basename(view), fs.readFileSync(view));
  }
  const names = [...built.keys()];
  // npm packs only this build, and mcp-new rebuilds when one of its inputs changes.
  built.set(".npmignore", ["*", ...names.map((name) => `!${name}`)].join("\n"));
  built.set("inputs.json", JSON.stringify(Object.keys(metafile.inputs)));

  // Each file appears whole, and an entry point after its chunks: a server can start at any time.
  const isEntry = (name) => Number(/^main\.js$|\.child\.js$/.test(name));
  const draft = join("dist", `${process.pid}.tmp`);
  fs.mkdirSync("dist", { recursive: true });
  for (const name of [...built.keys()].sort((a, b) => isEntry(a) - isEntry(b))) {
    fs.writeFileSync(draft, built.get(name));
    fs.renameSync(draft, join("dist", name));
  }

  const written = (file) => fs.statSync(file, { throwIfNoEntry: false })?.mtimeMs ?? 0;
  const old = fs
    .readdirSync("dist")
    .filter((name) => /\.js(\.map)?$/.test(name) && !built.has(name))
    .map((name) => join("dist", name))
    .sort((a, b) => written(b) - written(a));
  for (const file of old.slice(OLD_FILES)) fs.rmSync(file, { force: true });
}
