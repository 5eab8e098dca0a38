// An OAuth resource server: let in whoever has an access token that the issuer signed for us.
// To see who is calling, a tool reads `ctx.http?.authInfo`, whose `extra` holds the token's claims.
import * as mcp from "@modelcontextprotocol/server";
import { decodeProtectedHeader, errors, jwtVerify } from "jose";
import type { JWK, JWTPayload, JWTVerifyOptions } from "jose";
import * as settings from "../settings.ts";
import { PublicError } from "./errors.ts";
import type { Auth } from "./http.ts";
import { createKeys } from "./keys.ts";
import { log } from "./log.ts";
import { wanted } from "./scopes.ts";

const ALGORITHM = /^([RPE]S(256|384|512)|EdDSA)$/;
const SECURE_URL = /^(https:\/\/[\w.-]+|http:\/\/(localhost|127\.0\.0\.1))(:\d+)?(\/[^\s?#"]*)?$/;

export function createAuth(): Auth {
  const issuer = urlSetting("MCP_OAUTH_ISSUER");
  const resource = urlSetting("MCP_PUBLIC_URL");
  if (issuer === "https://accounts.google.com") {
    throw new PublicError(
      "Google signs a token for any audience for anyone who asks, so it cannot be MCP_OAUTH_ISSUER. Put a provider such as Keycloak or Auth0 in front of it.",
    );
  }
  const audience = settings.text("MCP_OAUTH_AUDIENCE", resource);
  const requiredScopes = settings.text("MCP_OAUTH_SCOPES").match(/[^,\s]+/g) ?? [];
  const offered = [...new Set([...requiredScopes, ...[...wanted].sort()])];
  const resourceMetadataUrl = mcp.getOAuthProtectedResourceMetadataUrl(new URL(resource));
  const keys = createKeys(issuer);

  async function verifyAccessToken(token: string): Promise<mcp.AuthInfo> {
    try {
      let claims = await decode(token, keys.known, { issuer, audience });
      if (!claims) await keys.refresh(); // The issuer may have a new key.
      claims ??= await decode(token, keys.known, { issuer, audience });
      if (!claims) throw new errors.JWSSignatureVerificationFailed();
      const clientId = String(claims.client_id || claims.azp || claims.cid || claims.appid || "");
      const scopes = scopesIn(claims, offered);
      return { token, clientId, scopes, expiresAt: claims.exp, extra: claims };
    } catch (error) {
      // Its text can quote the token, so log its kind.
      const { name, claim = "" } = error as errors.JWTClaimValidationFailed;
      log.info("Refused a token:", name, claim);
      throw new mcp.OAuthError(mcp.OAuthErrorCode.InvalidToken, "Invalid token");
    }
  }

  async function check(request: Request): Promise<mcp.AuthInfo | Response> {
    const header = request.headers.get("authorization") ?? undefined;
    const options = { verifier: { verifyAccessToken }, requiredScopes, resourceMetadataUrl };
    return mcp.verifyBearerToken(header, options).catch((error) => {
      return mcp.bearerAuthChallengeResponse(error, { ...options, requiredScopes: offered });
    });
  }

  /** Says where a token is had (RFC 9728). */
  function describe(request: Request): Response | undefined {
    if (new URL(request.url).pathname !== new URL(resourceMetadataUrl).pathname) return;
    return Response.json({
      resource,
      authorization_servers: [issuer],
      scopes_supported: offered,
      bearer_methods_supported: ["header"],
    });
  }

  return { check, describe };
}

function urlSetting(name: string): string {
  const value = settings.text(name);
  if (SECURE_URL.test(value) && URL.canParse(value)) return value;
  const message = `${name} is '${value}'. Set it to an https:// URL: see .env.example.`;
  throw new PublicError(message);
}

/** The claims, if the key that the token names has signed it. With no name, any key may. */
async function decode(token: string, keys: () => JWK[], expected: JWTVerifyOptions) {
  const { alg = "", kid } = decodeProtectedHeader(token);
  if (!ALGORITHM.test(alg)) throw new errors.JOSEAlgNotAllowed();
  // The issuer's clock may be ahead. The SDK refuses a past expiry.
  const rules = { ...expected, requiredClaims: ["exp"], clockTolerance: 60 };
  for (const key of keys().filter((each) => kid === undefined || kid === each.kid)) {
    try {
      return (await jwtVerify(token, key, rules)).payload;
    } catch (error) {
      if (error instanceof errors.JOSEError && error.code.startsWith("ERR_JWT")) throw error;
    }
  }
}

function scopesIn(claims: JWTPayload, offered: string[]): string[] {
  const claim = claims.scope || claims.scp || [];
  const granted: string[] = Array.isArray(claim) ? claim : String(claim).split(" ");
  if (typeof claims.scp !== "string") return granted;
  // Entra ID is asked for api://ID/notes.read, and writes notes.read in the token.
  const isGranted = (scope: string) => granted.includes(scope.replace(/.*:\/\/.*\//, ""));
  return [...new Set([...granted, ...offered.filter(isGranted)])];
}
