import { type McpServer, ProtocolError } from "@modelcontextprotocol/server";
import * as z from "zod";
import type { State } from "../../lifespan.ts";
import { PublicError } from "../../runtime/errors.ts";
import { log } from "../../runtime/log.ts";
import * as settings from "../../settings.ts";

const Place = z.object({ city: z.string() }).meta({ id: "Place" });
const Ship = z.object({ order: z.object({ to: Place, stops: z.array(Place) }) });
const Tree = z.object({
  get branches() {
    return z.array(Tree);
  },
});
const Climb = z.object({ tree: Tree });
const Leak = z.object({ how: z.string(), url: z.string() });
const say = (text: string) => ({ content: [{ type: "text" as const, text }] });

export function register(server: McpServer, state: State): void {
  server.registerTool("count", {}, () => say(`${++state.calls} ${settings.REGION.get()}`));
  const crash = () => Promise.reject(new Error("private: not in billing.owners"));
  server.registerTool("replaced", {}, () => say("first")).update({ callback: crash });
  server.registerResource("row", "row://1", {}, crash);
  const shut = () => Promise.reject(new PublicError(`Shut, after ${++state.calls}.`));
  server.registerResource("shut", "shop://shut", {}, shut);
  server.registerPrompt("shut", {}, shut);
  server.registerTool("address", {}, () => say(settings.SHOP_URL.get()));
  server.registerTool("ship", { inputSchema: Ship }, ({ order }) => say(order.to.city));
  server.registerTool("climb", { inputSchema: Climb }, ({ tree }) => say(`${tree.branches.length}`));
  server.registerTool("leak", { inputSchema: Leak }, ({ how, url }) => {
    const secrets = ["SHOP_ACCESS", "DB_PASS", "DATABASE_URL"].map((n) => settings.text(n)).join(" ");
    if (how === "log") log.warning({ all: secrets });
    if (how === "request") {
      // The shape of an axios error, which carries its whole request.
      const config = { headers: { Authorization: "Bearer canary-fetched", "X-Key": "canary-own" } };
      const cause = Object.assign(new Error("refused"), { config });
      throw Object.assign(new Error(`${url}/missing?key=canary-query`, { cause }), { config });
    }
    if (how === "crash") {
      throw new Error(`could not reach the shop: ${secrets}`, { cause: new Error("the cause") });
    }
    if (how === "stray") Promise.reject(new Error(secrets));
    if (how === "protocol") throw new ProtocolError(-32602, secrets);
    if (how === "tell") throw new PublicError(secrets);
    return say("done");
  });
}
