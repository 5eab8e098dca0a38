// The API's credentials. They come from the settings, and never from the caller.
import * as z from "zod";
import { PublicError } from "../runtime/errors.ts";
import * as settings from "../settings.ts";
import { header, quote } from "./encoding.ts";
import { exchange } from "./http.ts";
import { failure } from "./results.ts";
import service from "./service.json" with { type: "json" };

type Scheme = { kind: string; setting?: string; name?: string; token_url?: string };
type Service = { base_url: string; schemes: Record<string, Scheme>; security: string[][] };
type Texts = Record<string, string>;
/** What one request carries. */
export type Proof = { headers: Texts; query: Texts; cookies: Texts; secrets: string[] };

export const SERVICE: Service = service;
const Grant = z.object({ access_token: z.string(), expires_in: z.coerce.number().catch(300) });

export class Credentials {
  /** By URL and scope. */
  readonly tokens = new Map<string, { token: string; expiry: number }>();

  /** For the first choice of schemes whose settings are all there. With none, it is empty. */
  async proof(security: string[][], scope: string, baseUrl: string, signal: AbortSignal) {
    const proof: Proof = { headers: {}, query: {}, cookies: {}, secrets: [] };
    for (const scheme of security.map(schemes).find((choice) => choice.every(isSet)) ?? []) {
      const { kind, name = "", setting = "API_PASSWORD" } = scheme;
      let secret = settings.text(setting);
      if (kind === "basic") {
        proof.secrets.push(secret);
        secret = basic(settings.text("API_USERNAME"), secret);
      } else if (kind === "oauth" && settings.text("API_CLIENT_ID")) {
        secret = await this.#token(scheme, scope, baseUrl, signal);
      }
      proof.secrets.push(header(setting, secret));
      if (kind === "headers" || kind === "query" || kind === "cookies") proof[kind][name] = secret;
      else proof.headers.authorization = `${kind === "basic" ? "Basic" : "Bearer"} ${secret}`;
    }
    return proof;
  }

  /** An OAuth access token for the client credentials, kept until just before it expires. */
  async #token(scheme: Scheme, scope: string, baseUrl: string, signal: AbortSignal) {
    const url = new URL(settings.text("API_TOKEN_URL", scheme.token_url), baseUrl);
    const kept = this.tokens.get(`${url} ${scope}`);
    if (kept && Date.now() < kept.expiry) return kept.token;
    const { access_token: token, expires_in } = await signIn(url, scope, signal);
    this.tokens.set(`${url} ${scope}`, { token, expiry: Date.now() + expires_in * 900 });
    return token;
  }
}

async function signIn(url: URL, scope: string, signal: AbortSignal) {
  const secret = settings.text("API_CLIENT_SECRET");
  const login = basic(quote(settings.text("API_CLIENT_ID")), quote(secret));
  const headers = {
    authorization: `Basic ${login}`,
    "content-type": "application/x-www-form-urlencoded",
  };
  const body = Buffer.from(`grant_type=client_credentials${scope ? `&scope=${quote(scope)}` : ""}`);
  const reply = await exchange({ method: "POST", url, headers, body }, signal);
  try {
    return Grant.parse(JSON.parse(reply.body.toString()));
  } catch {
    const refused = "The API gave no access token.";
    throw new PublicError(`${refused} ${failure(reply, hider([login, secret]), 2000)}`);
  }
}

/** Some APIs repeat a credential in their answer: as it is, or as a URL or JSON has it. */
export function hider(secrets: string[]): (text: string) => string {
  const forms = secrets
    .filter((each) => each.length > 5)
    .flatMap((each) => [each, quote(each), each.replaceAll("/", "\\/")]);
  return (text) => forms.reduce((rest, form) => rest.replaceAll(form, "***"), text);
}

export function settingNames(security: string[][]): string[] {
  return [...new Set(schemes(security.flat()).flatMap(settingsOf))].sort();
}

function schemes(names: string[]): Scheme[] {
  return names.flatMap((name) => SERVICE.schemes[name] ?? []);
}

function settingsOf({ kind, setting = "" }: Scheme): string[] {
  if (kind === "basic") return ["API_USERNAME", "API_PASSWORD"];
  return kind === "oauth" ? [setting, "API_CLIENT_ID", "API_CLIENT_SECRET"] : [setting];
}

function isSet(scheme: Scheme): boolean {
  return settingsOf(scheme).some((name) => settings.text(name));
}

function basic(user: string, password: string): string {
  return Buffer.from(`${user}:${password}`).toString("base64");
}
