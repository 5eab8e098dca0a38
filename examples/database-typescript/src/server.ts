// The server, with every component listed in tools/, resources/ and prompts/.
import { McpServer } from "@modelcontextprotocol/server";
import project from "../package.json" with { type: "json" };
import * as prompts from "./prompts/index.ts";
import * as resources from "./resources/index.ts";
import { containErrors } from "./runtime/safety.ts";
import * as tools from "./tools/index.ts";

type Component = { register(server: McpServer): void };
type Options = { era?: string; prepare?(server: McpServer): void };

const components = [tools, resources, prompts].flatMap((kind) => Object.values<Component>(kind));
const info = {
  name: project.name,
  title: "database",
  version: project.version,
};

/** Over HTTP this runs for each request, so keep state and schemas at module scope. */
export function createServer({ prepare }: Options = {}): McpServer {
  const server = new McpServer(info, { instructions: project.description });
  containErrors(server);
  prepare?.(server);
  for (const component of components) component.register(server);
  return server;
}
