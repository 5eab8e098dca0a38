// Write a request's values as OpenAPI's styles say. No value can change the rest of the request.
import * as querystring from "node:querystring";
import { PublicError } from "../runtime/errors.ts";
import type { Outgoing } from "./http.ts";
import { compact, isObject } from "./json.ts";
import { type Request, Styled, type Values } from "./request.ts";

const DELIMITERS: Record<string, string> = {
  spaceDelimited: "%20",
  pipeDelimited: "%7C",
  tabDelimited: "%09",
};
const DATA_URL = /^data:([\w.+-]+\/[\w.+-]+)(?:;name=([^;,]+))?;base64,(.*)$/s;

export async function encode(request: Request, baseUrl: string): Promise<Outgoing> {
  const [base = "", baseQuery] = baseUrl.split("?");
  const [route = "", routeQuery] = path(request.route, request.path ?? {}).split("?");
  const url = new URL(base.replace(/\/+$/, "") + route);
  url.search = [baseQuery, routeQuery, ...pairs(request.query ?? {})].filter(Boolean).join("&");
  const headers: Record<string, string> = {};
  for (const [name, styled] of given(request.headers ?? {}, "simple")) {
    headers[name.toLowerCase()] = header(name, parts(styled).join(","));
  }
  const cookies = pairs(request.cookies ?? {}).join("; ");
  if (cookies) headers.cookie = cookies;
  const content = await body(request);
  if (content) headers["content-type"] = content.media;
  return { method: request.method, url, headers, body: content?.bytes };
}

export function header(name: string, value: string): string {
  if (/^[ -~]*$/.test(value)) return value.trim();
  throw new PublicError(`${name} is a header, so it takes only printable ASCII text.`);
}

/** Percent-encode all but the characters that mean nothing anywhere in a URL. */
export function quote(text: string): string {
  const hex = (mark: string) => `%${mark.charCodeAt(0).toString(16).toUpperCase()}`;
  return encodeURIComponent(text).replace(/[!'()*]/g, hex);
}

function text(value: unknown): string {
  return typeof value === "string" ? value : value === null ? "" : compact(value);
}

/** Each value that has something to send, with its style. */
function given(values: Values, usual: string): [string, Styled][] {
  return Object.entries(values).flatMap(([name, each]): [string, Styled][] => {
    const styled = each instanceof Styled ? each : new Styled(each, usual, usual === "form");
    if (styled.value === undefined || styled.value === null) return [];
    return [[name, styled.style === "json" ? new Styled(compact(styled.value), usual) : styled]];
  });
}

/** The texts that a style joins: a value, a list's items, or an object's keys and values. */
function parts({ value, explode }: Styled, write: (text: string) => string = String): string[] {
  if (!isObject(value)) return [value].flat().map((item) => write(text(item)));
  const between = explode ? "=" : ",";
  return Object.entries(value).map(([key, each]) => write(key) + between + write(text(each)));
}

function path(route: string, values: Values): string {
  const texts = new Map(given(values, "simple").map(([name, each]) => [name, segment(name, each)]));
  return route.replace(/\{([^{}]+)\}/g, (_, name: string) => {
    const written = texts.get(name) ?? "";
    // Some servers decode a slash before they resolve dots, so a/../b is refused too.
    const dots = /(^|[/\\])\.\.?($|[/\\])/.test(decodeURIComponent(written));
    if (!dots && !written.split("/").includes("")) return written;
    throw new PublicError(`${name} cannot be empty, . or .., since that would change the path.`);
  });
}

function segment(name: string, styled: Styled): string {
  const items = parts(styled, quote);
  if (styled.style === "label") return `.${items.join(styled.explode ? "." : ",")}`;
  if (styled.style === "matrix") return ["", ...pairs({ [name]: styled })].join(";");
  const joined = items.join(DELIMITERS[styled.style] ?? ",");
  return styled.style === "segments" ? joined.replaceAll("%2F", "/") : joined;
}

/** Each name=value of a query or a form. */
function pairs(values: Values): string[] {
  return given(values, "form").flatMap(([name, styled]) => {
    if (styled.style === "deepObject") return nested(name, styled.value);
    const items = parts(styled, quote);
    if (!styled.explode) return `${quote(name)}=${items.join(DELIMITERS[styled.style] ?? ",")}`;
    if (isObject(styled.value)) return pairs(styled.value);
    return items.map((item) => `${quote(name)}=${item}`);
  });
}

/** Brackets for each level, as in items[0][price]=5. */
function nested(name: string, value: unknown): string[] {
  if (typeof value !== "object" || value === null) return [`${quote(name)}=${quote(text(value))}`];
  const inner = Object.entries(value).flatMap(([key, each]) => nested(`${name}[${key}]`, each));
  return inner.length ? inner : [`${quote(name)}=`];
}

async function body(request: Request): Promise<{ bytes: Buffer; media: string } | undefined> {
  const { media = "application/json" } = request;
  let value = request.body;
  if (isObject(value)) {
    const own = Object.entries(value).filter(([, each]) => bare(each) !== undefined);
    value = { ...request.extra, ...Object.fromEntries(own) };
  }
  if (value === undefined || (request.optionalBody && compact(value) === "{}")) return undefined;
  if (media.includes("json")) return { bytes: Buffer.from(compact(value)), media };
  if (media === "application/x-www-form-urlencoded") {
    return { bytes: Buffer.from(pairs(cleared(value as Values)).join("&")), media };
  }
  const isForm = media === "multipart/form-data";
  const encoded = new Response(isForm ? form(value as Values) : file("body", text(value)));
  const named = isForm || media.includes("*") ? encoded.headers.get("content-type") : null;
  return { bytes: Buffer.from(await encoded.arrayBuffer()), media: named ?? media };
}

function bare(value: unknown): unknown {
  return value instanceof Styled ? value.value : value;
}

/** A form has no null. An empty value is how it clears a field. */
function cleared(values: Values): Values {
  return Object.fromEntries(Object.entries(values).map(([k, v]) => [k, bare(v) === null ? "" : v]));
}

function form(values: Values): FormData {
  const data = new FormData();
  for (const [name, { value, style }] of given(cleared(values), "form")) {
    for (const item of [value].flat()) {
      data.append(name, style === "file" ? file(name, text(item)) : text(item));
    }
  }
  return data;
}

/** A file from its text or a data: URL. Never from this disk. */
function file(name: string, content: string): File {
  const [, type, named = name, base64] = DATA_URL.exec(content) ?? [];
  if (base64 === undefined) return new File([content], name, { type: "application/octet-stream" });
  if (base64.length % 4 || !/^[A-Za-z0-9+/]*={0,2}$/.test(base64)) {
    throw new PublicError(`${name} is not a valid data: URL in base64.`);
  }
  return new File([Buffer.from(base64, "base64")], querystring.unescape(named), { type });
}
