// Keep one bad call from stopping the server, or from showing the client what went wrong inside it.
import { type McpServer, ProtocolError, ProtocolErrorCode } from "@modelcontextprotocol/server";
import { PublicError } from "./errors.ts";
import { log } from "./log.ts";

type Handler = (...args: unknown[]) => unknown;

let running = 0;

/** The SDK sends any error's message to the client. Call this before registering components. */
export function containErrors(server: McpServer): void {
  wrapHandlers(server, "registerTool");
  wrapHandlers(server.server, "setRequestHandler");
}

/** An error in a timer, a forgotten `await` or `process.exit()` in a call no longer stops Node. */
export function surviveStrayErrors(): void {
  const exit = process.exit;
  process.exit = (code) => {
    if (running > 0) throw new Error(`process.exit(${code}) during a call`);
    return exit(code);
  };
  process.stderr.on("error", () => {}); // With the log closed, logging that would never end.
  process.on("uncaughtException", log.error);
}

function wrapHandlers(owner: object, method: string): void {
  const register = Reflect.get(owner, method) as Handler;
  Reflect.set(owner, method, (...args: unknown[]) => {
    const handler = args.pop() as Handler;
    return register.call(owner, ...args, contained(args[0], handler));
  });
}

function contained(name: unknown, handler: Handler): Handler {
  return async (...args) => {
    running++;
    try {
      const result = await handler(...args);
      JSON.stringify(result); // An answer that cannot be sent would leave the client waiting.
      return result;
    } catch (error) {
      if (error instanceof ProtocolError) throw error;
      if (error instanceof PublicError) {
        throw new ProtocolError(ProtocolErrorCode.InvalidParams, error.message);
      }
      log.error(name, error);
      throw new Error("Unexpected error. See the server's log.");
    } finally {
      running--;
    }
  };
}
