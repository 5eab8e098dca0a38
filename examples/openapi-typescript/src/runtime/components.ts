// Register the components, and let none go unserved in silence.
import type { McpServer } from "@modelcontextprotocol/server";
import type { State } from "../lifespan.ts";
import { PublicError } from "./errors.ts";

type Folder = Record<string, { register(server: McpServer, state: State): void }>;

export function registerAll(server: McpServer, folders: Record<string, Folder>, state: State) {
  for (const [folder, files] of Object.entries(folders)) {
    for (const [name, component] of Object.entries(files)) {
      const file = `src/${folder}/index.ts`;
      if (!component.register) {
        throw new PublicError(
          `${name}, in ${file}, has no register(server). Add one or, if it is a helper, remove its line.`,
        );
      }
      try {
        component.register(server, state);
      } catch (error) {
        if (!(error instanceof Error && error.message.endsWith("already registered"))) throw error;
        throw new PublicError(`${error.message}, and ${name} adds it again (${file}).`);
      }
    }
  }
}
