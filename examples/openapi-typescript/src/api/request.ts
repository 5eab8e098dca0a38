// What a tool asks of the API.
import * as z from "zod";

/** A 64-bit integer. JSON numbers lose digits past 2^53, so those come as text. */
export const Int64 = z.union([z.int(), z.templateLiteral([z.int()]).transform(BigInt)]);

/**
 * A value that is not written in the usual way for its place. `style` is one of OpenAPI's, or
 * "json", "file" for an upload, or "segments" for a path value that may hold slashes.
 */
export class Styled {
  constructor(
    readonly value: unknown,
    readonly style: string,
    readonly explode = false,
  ) {}
}

/** A value that is undefined is not sent, as null would be. */
export type Values = Record<string, unknown>;

export type Request = {
  method: string;
  /** Such as /items/{id}. */
  route: string;
  path?: Values;
  query?: Values;
  headers?: Values;
  cookies?: Values;
  body?: unknown;
  /** More properties for the body, under names that the caller chooses. */
  extra?: Values;
  /** The body's type, if it is not JSON. */
  media?: string;
  /** If so, a body with no properties is not sent. */
  optionalBody?: boolean;
  /** Each entry names schemes of service.json that are enough together. */
  security?: string[][];
  /** What to ask for with OAuth client credentials. */
  scope?: string;
  /** For an operation that lives elsewhere. API_BASE_URL overrides it. */
  server?: string;
};

export function reads(method: string): boolean {
  return method === "GET" || method === "HEAD";
}
