// The server, with every component listed in tools/, resources/ and prompts/.
import type { McpServer } from "@modelcontextprotocol/server";
import project from "../package.json" with { type: "json" };
import type { State } from "./lifespan.ts";
import * as prompts from "./prompts/index.ts";
import * as resources from "./resources/index.ts";
import { registerAll } from "./runtime/components.ts";
import { SafeServer } from "./runtime/safety.ts";
import * as tools from "./tools/index.ts";

const folders = { tools, resources, prompts };

// What clients are told about this server.
const info = {
  name: project.name,
  title: "bookshop",
  version: project.version,
};

/** Over HTTP this runs for each request, so keep state in lifespan.ts and schemas at module scope. */
export function createServer(state: State): McpServer {
  const server = new SafeServer(info, { instructions: project.description });
  registerAll(server, folders, state);
  return server;
}
