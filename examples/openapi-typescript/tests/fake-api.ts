import { once } from "node:events";
import { createServer, type IncomingMessage } from "node:http";
import type { AddressInfo } from "node:net";
import { buffer } from "node:stream/consumers";

const USUAL = ["host", "user-agent", "accept", "connection", "content-length", "content-type"];

/** Puts a fake in the API's place, which answers {"ok": true}. Returns the requests that it got. */
export async function sentBy(action: () => Promise<unknown>): Promise<object[]> {
  const requests: object[] = [];
  const fake = createServer(async (request, response) => {
    requests.push(await described(request));
    response.setHeader("connection", "close").end('{"ok": true}');
  });
  await once(fake.listen(0, "127.0.0.1"), "listening");
  forgetSettings();
  process.env.API_BASE_URL = `http://127.0.0.1:${(fake.address() as AddressInfo).port}`;
  try {
    await action();
  } finally {
    forgetSettings();
    fake.close();
  }
  return requests;
}

function forgetSettings(): void {
  for (const name of Object.keys(process.env)) {
    if (name.startsWith("API_")) delete process.env[name];
  }
}

async function described(request: IncomingMessage): Promise<object> {
  const [path, query] = String(request.url).split("?");
  const headers = Object.entries(request.headers).filter(([name]) => !USUAL.includes(name));
  const media = request.headers["content-type"];
  const body = await buffer(request);
  return {
    method: request.method,
    path,
    ...(query && { query: [...new URLSearchParams(query)] }),
    ...(headers.length && { headers: Object.fromEntries(headers) }),
    ...(media && { media: media.split(";")[0], body: await decoded(media, body.toString()) }),
  };
}

async function decoded(media: string, body: string): Promise<unknown> {
  if (media.includes("json")) return JSON.parse(body);
  if (!/^(application\/x-www-form-urlencoded|multipart\/form-data)/.test(media)) return body;
  const form = await new Response(body, { headers: { "content-type": media } }).formData();
  return Promise.all([...form].map(async ([name, part]) => [name, await new Blob([part]).text()]));
}
