// Send a request, once, within limits of time and size.
import { currentSignal } from "../runtime/cancellation.ts";
import { PublicError } from "../runtime/errors.ts";
import * as settings from "../settings.ts";
import { Credentials, hider, type Proof, SERVICE, settingNames } from "./credentials.ts";
import { encode } from "./encoding.ts";
import { exchange, MAX_DOWNLOAD, type Outgoing, type Reply } from "./http.ts";
import { type Request, reads } from "./request.ts";
import { failure, present, type Result } from "./results.ts";
import { size } from "./trimming.ts";

const MAX_REDIRECTS = 5;
const UNREACHABLE = "Cannot reach the API. Check the network and API_BASE_URL.";
const MAYBE_DONE = "The change may have been made. Check before you try again.";

/** A client for the API at API_BASE_URL or, if that is not set, at `baseUrl`. */
export class Api {
  readonly #credentials = new Credentials();

  constructor(readonly baseUrl = SERVICE.base_url) {}

  /** The answer as a model should see it, with only `fields` if there are any. */
  async call(request: Request, fields: string[] = []): Promise<Result> {
    const limit = settings.number("API_MAX_BYTES", 50_000, 1000, MAX_DOWNLOAD);
    const security = request.security ?? SERVICE.security;
    const { reply, proof } = await this.#send(request, security);
    const hide = hider(proof.secrets);
    if (reply.status < 300) return present(reply, hide, limit, fields);
    const names = [401, 403].includes(reply.status) ? settingNames(security).join(", ") : "";
    const hint = names && `\nCheck these settings of the server: ${names}.`;
    if (reply.status === 401) this.#credentials.tokens.clear();
    throw new PublicError(failure(reply, hide, limit - size(hint)) + hint);
  }

  async #send(request: Request, security: string[][]): Promise<{ reply: Reply; proof: Proof }> {
    const baseUrl = settings.text("API_BASE_URL", request.server ?? this.baseUrl);
    if (!(/^https?:\/\//i.test(baseUrl) && URL.canParse(baseUrl))) {
      throw new PublicError("Set API_BASE_URL to the API's http or https address.");
    }
    const seconds = settings.number("API_TIMEOUT", 30, 1, 3600);
    const timeout = AbortSignal.timeout(seconds * 1000);
    const signal = AbortSignal.any([timeout, currentSignal() ?? timeout]);
    try {
      const proof = await this.#credentials.proof(security, request.scope ?? "", baseUrl, signal);
      const signed = {
        ...request,
        headers: { ...request.headers, ...proof.headers },
        query: { ...request.query, ...proof.query },
        cookies: { ...request.cookies, ...proof.cookies },
      };
      return { reply: await follow(await encode(signed, baseUrl), proof, signal), proof };
    } catch (error) {
      const { code } = error as NodeJS.ErrnoException;
      if (!code) throw error;
      const late = `The API did not answer in ${seconds} s.`;
      const reason = timeout.aborted ? late : UNREACHABLE;
      const harmless = reads(request.method) || ["ECONNREFUSED", "ENOTFOUND"].includes(code);
      throw new PublicError(harmless ? reason : `${reason} ${MAYBE_DONE}`);
    }
  }
}

async function follow(first: Outgoing, proof: Proof, signal: AbortSignal): Promise<Reply> {
  let request = first;
  for (let redirects = 0; ; redirects++) {
    const reply = await exchange(request, signal);
    const following = redirects < MAX_REDIRECTS && redirected(request, reply, proof);
    if (!following) return reply;
    request = following;
  }
}

/** The request that a redirect asks for. Another origin gets no credentials and no write. */
function redirected(request: Outgoing, { status, headers }: Reply, proof: Proof) {
  if (![301, 302, 303, 307, 308].includes(status) || !headers.location) return undefined;
  const url = new URL(headers.location, request.url);
  const sameOrigin = url.origin === request.url.origin;
  const method = status === 303 && request.method !== "HEAD" ? "GET" : request.method;
  if (!reads(method) && !(sameOrigin && status >= 307)) return undefined;
  for (const name of Object.keys(proof.query)) {
    const value = sameOrigin ? request.url.searchParams.get(name) : null;
    if (value !== null) url.searchParams.set(name, value);
    else if (url.searchParams.has(name)) url.searchParams.delete(name);
  }
  if (!sameOrigin) return { method, url, headers: {} };
  return { ...request, method, url, body: method === request.method ? request.body : undefined };
}
