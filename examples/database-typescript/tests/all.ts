// Runs every *.test.ts under this folder. Node 20 cannot expand that pattern itself.
import { readdirSync } from "node:fs";

for (const file of readdirSync(import.meta.dirname, { recursive: true, encoding: "utf8" })) {
  if (file.endsWith(".test.ts")) await import(`./${file.replaceAll("\\", "/")}`);
}
