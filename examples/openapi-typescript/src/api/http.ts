// One exchange with a server. Unlike fetch(), node:http lets a GET have a body, as some APIs ask.
import * as http from "node:http";
import * as https from "node:https";
import { pipeline } from "node:stream";
import { createUnzip } from "node:zlib";
import project from "../../package.json" with { type: "json" };

export const MAX_DOWNLOAD = 10_000_000;
const HEADERS = { "user-agent": project.name, accept: "application/json, */*;q=0.8" };

export type Outgoing = { method: string; url: URL; headers: Record<string, string>; body?: Buffer };

export type Reply = {
  status: number;
  headers: http.IncomingHttpHeaders;
  body: Buffer;
  /** False if the download was stopped. */
  whole: boolean;
};

export async function exchange(outgoing: Outgoing, signal: AbortSignal): Promise<Reply> {
  const { method, url, body } = outgoing;
  const length = body && { "content-length": body.length };
  const headers = { ...HEADERS, ...outgoing.headers, ...length };
  const response = await new Promise<http.IncomingMessage>((resolve, reject) => {
    const { request } = url.protocol === "https:" ? https : http;
    request(url, { method, headers, signal }, resolve).on("error", reject).end(body);
  });
  const zipped = /gzip|deflate/.test(response.headers["content-encoding"] ?? "");
  const chunks: Buffer[] = [];
  let size = 0;
  // An error in the pipeline reaches this loop, so its callback has nothing to do.
  for await (const chunk of zipped ? pipeline(response, createUnzip(), () => {}) : response) {
    chunks.push(chunk);
    size += chunk.length;
    if (size > MAX_DOWNLOAD) break;
  }
  signal.throwIfAborted(); // An answer of no stated length just ends when it is aborted.
  return {
    status: response.statusCode ?? 0,
    headers: response.headers,
    body: Buffer.concat(chunks),
    whole: size <= MAX_DOWNLOAD,
  };
}
