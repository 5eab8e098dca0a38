// Serve over stdin and stdout, until the client leaves or a signal comes.
import type { Writable } from "node:stream";
import type { McpServer } from "@modelcontextprotocol/server";
import { StdioServerTransport, serveStdio } from "@modelcontextprotocol/server/stdio";
import { log } from "./log.ts";

export async function serve(createServer: () => McpServer, wire: Writable): Promise<void> {
  const transport = new StdioServerTransport(process.stdin, wire);
  const server = serveStdio(createServer, { transport, onerror: log.error });
  await new Promise((stop) => {
    // The transport pauses stdin when it gives up, as it does on a message that is too large.
    process.stdin.once("end", stop).once("close", stop).once("pause", stop);
    process.once("SIGTERM", stop).once("SIGINT", stop);
    log.info("Waiting for an MCP client on stdin. Ctrl-C stops.");
  });
  await server.close();
}
