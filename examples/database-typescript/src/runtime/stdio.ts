// Serve over stdin and stdout.
import type { Writable } from "node:stream";
import type { McpServer } from "@modelcontextprotocol/server";
import { StdioServerTransport, serveStdio } from "@modelcontextprotocol/server/stdio";
import { log } from "./log.ts";
import { surviveStrayErrors } from "./safety.ts";

export function serve(createServer: () => McpServer, wire: Writable): void {
  createServer(); // A component that cannot be registered should stop the server now, and say why.
  surviveStrayErrors();
  const transport = new StdioServerTransport(process.stdin, wire);
  serveStdio(createServer, { transport, onerror: log.error });
  log.info("Waiting for an MCP client on stdin. Ctrl-C stops.");
}
