// The issuer's signing keys. They are remembered, so a slow or failing issuer delays no one.
import type { JWK } from "jose";
import { log } from "./log.ts";

const MAX_AGE_MS = 300_000;

export function createKeys(issuer: string) {
  let keys: JWK[] = [];
  let url: string | undefined;
  let fetching: Promise<void> | undefined;
  let fetchedAt = Number.NEGATIVE_INFINITY;

  function known(): JWK[] {
    if (performance.now() - fetchedAt > MAX_AGE_MS) refresh(); // In the background.
    return keys;
  }

  /** Fetch the keys again, unless that is under way or was done within a second. */
  async function refresh(): Promise<void> {
    if (performance.now() - fetchedAt > 1000) fetching ??= fetchKeys();
    await fetching;
  }

  async function fetchKeys(): Promise<void> {
    try {
      const signal = AbortSignal.timeout(5000);
      url ??= await discover(issuer, signal);
      const set = await json<{ keys: JWK[] }>(await fetch(url, { signal }));
      keys = set.keys.filter((key) => (key.use ?? "sig") === "sig");
    } catch (error) {
      log.error("Cannot get the signing keys of MCP_OAUTH_ISSUER:", String(error));
    }
    fetchedAt = performance.now();
    fetching = undefined;
  }

  return { known, refresh };
}

/** Ask the issuer where its keys are: by OpenID Connect discovery, then by RFC 8414. */
async function discover(issuer: string, signal: AbortSignal): Promise<string> {
  const path = new URL(issuer).pathname.replace(/\/$/, "");
  const get = (location: string) => fetch(new URL(location, issuer), { signal });
  let response = await get(`${path}/.well-known/openid-configuration`);
  if (response.status >= 400 && response.status < 500) {
    response = await get(`/.well-known/oauth-authorization-server${path}`);
  }
  const metadata = await json<{ issuer: string; jwks_uri: string }>(response);
  if (metadata.issuer !== issuer) throw new Error(`issuer = ${metadata.issuer}`);
  return metadata.jwks_uri;
}

async function json<Body>(response: Response): Promise<Body> {
  if (!response.ok) throw new Error(`HTTP ${response.status}`);
  return (await response.json()) as Body;
}
