// Check Host and Origin on any address, so that a web page cannot call the server.
import type { IncomingHttpHeaders } from "node:http";
import * as settings from "../settings.ts";
import { PublicError } from "./errors.ts";
import { log } from "./log.ts";

const LOOPBACK = ["127.0.0.1", "localhost", "[::1]"];
const REFUSALS = Object.entries({ Host: 421, Origin: 403 });
const FROM_PROXY = ["forwarded", "x-forwarded-for", "x-forwarded-host"];
const ADDRESS = /^(?:https?:\/\/)?(\w[\w.*-]*|\[[\da-f:.]+\])(?::\d+)?(?:\/.*)?$/;
export const NO_AUTH =
  "With no auth, anyone could call this server. Add it: mcp-new update --set auth=token. " +
  "If a proxy in front already authenticates, set MCP_AUTH_BY_PROXY=true instead.";

/** Returns a function that gives the refusal which a request has earned, if any. */
export function checkNames(guarded: boolean) {
  const services = guarded ? listed("MCP_SERVICE_NAMES") : [];
  const allowed = new Set([...LOOPBACK, ...listed("MCP_ALLOWED_HOSTS"), ...services]);
  if (!guarded && allowed.size > LOOPBACK.length) {
    throw new PublicError(`MCP_ALLOWED_HOSTS has a public name. ${NO_AUTH}`);
  }
  return (headers: IncomingHttpHeaders): Response | undefined => {
    if (!guarded && FROM_PROXY.some((header) => header in headers)) {
      return refuse(`Refused a request from a proxy. ${NO_AUTH}`, 403);
    }
    for (const [header, status] of REFUSALS) {
      const sent = headers[header.toLowerCase()]?.toString();
      if (sent === undefined || allowed.has(nameIn(sent))) continue;
      if (allowed.has(nameIn(sent).replace(/\.[^.]+/, ".*"))) continue; // a.*.svc.cluster.local
      const value = JSON.stringify(sent.slice(0, 200));
      const why = `Refused ${header} ${value}. If it is yours, add it to MCP_ALLOWED_HOSTS.`;
      return refuse(why, status);
    }
  };
}

function refuse(why: string, status: number): Response {
  log.warning(why);
  return new Response(why, { status });
}

function listed(setting: string): string[] {
  const names = (settings.text(setting).match(/[^,\s]+/g) ?? []).map(nameIn);
  if (!names.includes("")) return names;
  throw new PublicError(`${setting} takes whole names, as in a.example.com.`);
}

/** The host name, without scheme, port or path. Empty if there is none. */
function nameIn(address: string): string {
  return ADDRESS.exec(address.toLowerCase())?.[1] ?? "";
}
