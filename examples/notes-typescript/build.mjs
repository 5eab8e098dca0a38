// Bundles the server. A bundle runs on any supported Node, and starts in half the time.
import { readdirSync } from "node:fs";
import { build } from "esbuild";

// A src/*.child.ts runs as a process of its own, so it gets a bundle of its own.
const children = readdirSync("src").filter((file) => file.endsWith(".child.ts"));

await build({
  entryPoints: ["main.ts", ...children].map((file) => `src/${file}`),
  outdir: "dist",
  bundle: true,
  platform: "node",
  format: "esm",
  external: [], // Name here any package that breaks when bundled, such as a native addon.
  minifyWhitespace: true,
  sourcemap: true,
  sourcesContent: false,
  // CommonJS dependencies expect to find require().
  banner: {
    js: 'const require = process.getBuiltinModule("module").createRequire(import.meta.url);',
  },
}).catch(() => process.exit(1)); // esbuild has already said why.
