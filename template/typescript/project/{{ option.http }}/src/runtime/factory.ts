// Each request gets a server of its own, so callers share nothing. This keeps that cheap.
import type { McpServer, StandardSchemaWithJSON } from "@modelcontextprotocol/server";
import type { createServer } from "../server.ts";

export type Factory = typeof createServer;
type Schema = StandardSchemaWithJSON | undefined;
type Config = { inputSchema?: Schema; outputSchema?: Schema };

const remembered = new WeakMap<object, Schema>();

/** A server for one request. If that calls a tool, no other tool is registered until it is used. */
export function serverFor(create: Factory, tool: unknown): McpServer {
  if (tool === undefined) return create();
  let found = false;
  const server = create({
    prepare(server) {
      const register = server.registerTool as (...args: unknown[]) => object;
      Reflect.set(server, "registerTool", (name: string, config: Config, handler: unknown) => {
        if (name !== tool) return onFirstUse(() => register.call(server, name, config, handler));
        found = true;
        const inputSchema = convertedOnce(config.inputSchema);
        const outputSchema = convertedOnce(config.outputSchema);
        return register.call(server, name, { ...config, inputSchema, outputSchema }, handler);
      });
    },
  });
  return found ? server : create();
}

function onFirstUse(make: () => object): object {
  let made: object | undefined;
  const real = () => (made ??= make());
  return new Proxy(make, {
    get: (_, key) => Reflect.get(real(), key),
    set: (_, key, value) => Reflect.set(real(), key, value),
  });
}

/** The same schema, but turned into JSON Schema once. The SDK would do that on every call. */
function convertedOnce(schema: Schema): Schema {
  const standard = schema?.["~standard"];
  if (!schema || !standard?.jsonSchema) return schema;
  if (!remembered.has(schema)) {
    const { input, output } = standard.jsonSchema;
    const jsonSchema = { input: once(input), output: once(output) };
    remembered.set(schema, { "~standard": { ...standard, jsonSchema } });
  }
  return remembered.get(schema);
}

function once<Options, Result>(convert: (options: Options) => Result) {
  let result: Result | undefined;
  return (options: Options) => (result ??= convert(options));
}
