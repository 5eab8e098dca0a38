// Scopes that one tool needs, beyond those that every token does.
import type { ServerContext } from "@modelcontextprotocol/server";

/** Clients are told to ask for these when they sign in. */
export const wanted = new Set<string>();

/** A tool's `_meta`. Over stdio there is no token, and the tool runs. */
export function requiresScope(...scopes: string[]): { requiredScopes: string[] } {
  for (const scope of scopes) wanted.add(scope);
  return { requiredScopes: scopes };
}

/** The result for a caller who lacks one of them. */
export function refusal(meta: { requiredScopes?: string[] } | undefined, ctx: ServerContext) {
  const token = ctx.http?.authInfo;
  const scope = token && meta?.requiredScopes?.find((each) => !token.scopes.includes(each));
  if (!scope) return undefined;
  const text = `This tool needs the scope ${scope}.`;
  return { isError: true, content: [{ type: "text", text }] };
}
