// What holds for every call. The SDK would send any error's message to the client: here it is logged.
import { setImmediate as nextTurn } from "node:timers/promises";
import { McpServer, ProtocolError, ProtocolErrorCode } from "@modelcontextprotocol/server";
import type * as mcp from "@modelcontextprotocol/server";
import { signals } from "./cancellation.ts";
import { PublicError } from "./errors.ts";
import { hideValues, log } from "./log.ts";
import { parseQuoted, withoutReferences, withoutTypeLists } from "./schemas.ts";

type Callback = (...args: never[]) => unknown;

const METHODS = ["resources/list", "resources/read", "prompts/get", "completion/complete"];
let turn = Promise.resolve();

export class SafeServer extends McpServer {
  #tools = new Map<string, mcp.RegisteredTool>();

  constructor(...args: ConstructorParameters<typeof McpServer>) {
    super(...args);
    for (const method of METHODS) {
      this.server.use(method, (request, ctx, next) => contain(method, () => next(request, ctx)));
    }
    this.server.use("tools/list", async (request, ctx, next) => {
      const { tools, ...rest } = (await next(request, ctx)) as mcp.ListToolsResult;
      const plain = (t: mcp.Tool) => withoutTypeLists(withoutReferences(t.inputSchema));
      return { ...rest, tools: tools.map((t) => ({ ...t, inputSchema: plain(t) })) };
    });
    this.server.use("tools/call", (request, ctx, next) => {
      const params = request.params as mcp.CallToolRequest["params"];
      const tool = this.#tools.get(params?.name);
      return logged(params?.name, ctx, async () => {
        const values = parseQuoted(params?.arguments, tool?.inputSchema);
        return next({ ...request, params: { ...params, arguments: values } }, ctx);
      });
    });
  }

  // Middleware is too late for a tool's error: the SDK has already turned it into a result.
  override registerTool(name: string, config: object, callback: Callback): mcp.RegisteredTool {
    const tool = super.registerTool(name, config, contained(name, callback));
    this.#tools.set(name, tool);
    const update = (changes: { callback?: Callback }) =>
      tool.update({ ...changes, callback: changes.callback && contained(name, changes.callback) });
    return Object.assign(Object.create(tool), { update });
  }
}

function contained(name: string, callback: Callback) {
  return (...args: unknown[]) => contain(name, () => callback(...(args as never[]))) as never;
}

async function contain<T>(name: string, run: () => T): Promise<Awaited<T>> {
  try {
    const result = await run();
    JSON.stringify(result); // An answer that cannot be sent would leave the client waiting.
    return result;
  } catch (error) {
    if (error instanceof ProtocolError || error instanceof PublicError) {
      const { code = ProtocolErrorCode.InvalidParams, data } = error as ProtocolError;
      throw new ProtocolError(code, hideValues(error.message), data);
    }
    if (!signals.getStore()?.aborted) log.error(name, error);
    throw new Error("Unexpected error. See the server's log.");
  }
}

/** Run a tool, and log who did so and how it went, but never the arguments. */
async function logged(tool: unknown, ctx: mcp.ServerContext, run: () => Promise<mcp.Result>) {
  const started = performance.now();
  let outcome = "error";
  try {
    // One call starts in each turn of the event loop, so that those whose client left are dropped.
    for (let i = 0; i < 3; i++) await nextTurn(); // Node takes this long to see that one has.
    turn = turn.then(() => nextTurn());
    await turn;
    ctx.mcpReq.signal.throwIfAborted();
    const result = await signals.run(ctx.mcpReq.signal, run);
    outcome = result.isError ? "error" : result.inputRequests ? "asked" : "ok";
    return result;
  } finally {
    if (ctx.mcpReq.signal.aborted) outcome = "cancelled";
    const token = ctx.http?.authInfo;
    const caller = JSON.stringify(String(token?.extra?.sub ?? token?.clientId ?? "anonymous"));
    const name = JSON.stringify(String(tool).slice(0, 128));
    const ms = Math.round(performance.now() - started);
    log.info(`calls: tool=${name} outcome=${outcome} ms=${ms} caller=${caller}`);
  }
}
