"""Send a request, once, within limits of time and size."""

import asyncio
from collections.abc import AsyncIterator, Sequence
from contextlib import aclosing, asynccontextmanager
from dataclasses import replace

import httpx2

from .. import settings
from .credentials import SERVICE, Credentials, Proof, setting_names
from .encoding import encode
from .request import ApiError, Request
from .results import Reply, Result, failure, present

MAX_DOWNLOAD = 10_000_000
MAX_REDIRECTS = 5
HEADERS = {
    "User-Agent": "api",
    "Accept": "application/json, */*;q=0.8",
}
MAYBE_DONE = "The change may have been made. Check before you try again."


@asynccontextmanager
async def connect(base_url: str = SERVICE["base_url"]) -> AsyncIterator["Api"]:
    """A client for the API at API_BASE_URL or, if that is not set, at `base_url`."""
    no_proxy = dict.fromkeys(["all://127.0.0.1", "all://localhost"])
    async with httpx2.AsyncClient(timeout=None, mounts=no_proxy) as http:
        yield Api(http, base_url)


class Api:
    def __init__(self, http: httpx2.AsyncClient, base_url: str) -> None:
        self.http = http
        self.base_url = base_url
        self.credentials = Credentials(self._fetch)

    async def call(self, request: Request, fields: Sequence[str] = ()) -> Result:
        """The answer as a model should see it, with only `fields` if there are any."""
        limit = settings.number("API_MAX_BYTES", 50_000, 1000, MAX_DOWNLOAD)
        security = SERVICE["security"] if request.security is None else request.security
        reply, proof = await self._send(request, security)
        if reply.status < 300:
            return present(reply, proof.hide, limit, fields)
        hint = ""
        if reply.status in (401, 403) and (names := ", ".join(setting_names(security))):
            hint = "\n" + f"Check these settings of the server: {names}."
        if reply.status == 401:
            self.credentials.tokens.clear()
        raise ApiError(failure(reply, proof.hide, limit - len(hint.encode())) + hint)

    async def _send(
        self, request: Request, security: Sequence[Sequence[str]]
    ) -> tuple[Reply, Proof]:
        base_url = settings.text("API_BASE_URL", request.server or self.base_url)
        seconds = settings.number("API_TIMEOUT", 30, 1, 3600)
        warning = "" if request.reads else f" {MAYBE_DONE}"
        try:
            async with asyncio.timeout(seconds):  # The client's own time-out restarts at each byte.
                proof = await self.credentials.proof(security, request.scope, base_url)
                signed = replace(
                    request,
                    headers={**request.headers, **proof.headers},
                    query={**request.query, **proof.query},
                    cookies={**request.cookies, **proof.cookies},
                )
                return await self._follow(encode(signed, base_url), proof), proof
        except TimeoutError:
            raise ApiError(f"The API did not answer in {seconds} s." + warning) from None
        except (httpx2.InvalidURL, httpx2.UnsupportedProtocol):
            raise ApiError("Set API_BASE_URL to the API's http or https address.") from None
        except httpx2.HTTPError as error:
            reason = "Cannot reach the API. Check the network and API_BASE_URL."
            raise ApiError(reason + warning * (type(error) is not httpx2.ConnectError)) from None

    async def _follow(self, request: httpx2.Request, proof: Proof) -> Reply:
        reply = await self._fetch(request)
        for _ in range(MAX_REDIRECTS):
            if not (following := _redirected(request, reply, proof)):
                break
            request, reply = following, await self._fetch(following)
        return reply

    async def _fetch(self, request: httpx2.Request) -> Reply:
        for name, value in HEADERS.items():
            request.headers.setdefault(name, value)
        body = bytearray()
        async with aclosing(await self.http.send(request, stream=True)) as response:
            async for chunk in response.aiter_bytes():
                body += chunk
                if len(body) > MAX_DOWNLOAD:
                    break
        return Reply(response.status_code, response.headers, bytes(body), len(body) <= MAX_DOWNLOAD)


def _redirected(request: httpx2.Request, reply: Reply, proof: Proof) -> httpx2.Request | None:
    """The request that a redirect asks for. Another origin gets no credentials and no write."""
    if reply.status not in (301, 302, 303, 307, 308) or "location" not in reply.headers:
        return None
    old, url = request.url, request.url.join(reply.headers["location"])
    same_origin = (url.scheme, url.host, url.port) == (old.scheme, old.host, old.port)
    method = "GET" if reply.status == 303 and request.method != "HEAD" else request.method
    if method not in ("GET", "HEAD") and not (same_origin and reply.status in (307, 308)):
        return None
    for name in proof.query:
        if same_origin and name in old.params:
            url = url.copy_set_param(name, old.params[name])
        elif name in url.params:
            url = url.copy_remove_param(name)
    if not same_origin:
        return httpx2.Request(method, url)
    if method == request.method:
        return httpx2.Request(method, url, headers=request.headers, stream=request.stream)
    headers = {k: v for k, v in request.headers.items() if not k.startswith("content-")}
    return httpx2.Request(method, url, headers=headers)
