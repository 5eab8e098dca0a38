"""The API's credentials. They come from the settings, and never from the caller."""

import base64
import json
import time
from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any
from urllib.parse import quote, urljoin

import anyio
import httpx2

from .. import settings
from .encoding import header
from .request import ApiError
from .results import Reply, failure

SERVICE = json.loads(Path(__file__).with_name("service.json").read_bytes())
Scheme = dict[str, Any]


@dataclass
class Proof:
    """What one request carries."""

    headers: dict[str, str] = field(default_factory=dict)
    query: dict[str, str] = field(default_factory=dict)
    cookies: dict[str, str] = field(default_factory=dict)
    secrets: list[str] = field(default_factory=list)

    def hide(self, text: str) -> str:
        """Some APIs repeat a credential in their answer: as it is, or as a URL or JSON has it."""
        for secret in [each for each in self.secrets if len(each) > 5]:
            for form in (secret, quote(secret, safe=""), secret.replace("/", "\\/")):
                text = text.replace(form, "***")
        return text


class Credentials:
    def __init__(self, fetch: Callable[[httpx2.Request], Awaitable[Reply]]) -> None:
        self.fetch = fetch
        self.tokens: dict[tuple[str, str], tuple[str, float]] = {}  # By URL and scope.
        self.signing_in = anyio.Lock()

    async def proof(self, security: Sequence[Sequence[str]], scope: str, base_url: str) -> Proof:
        """For the first choice of schemes whose settings are all there. With none, it is empty."""
        choices = [[SERVICE["schemes"][name] for name in choice] for choice in security]
        proof = Proof()
        for scheme in next((each for each in choices if all(map(_is_set, each))), []):
            kind, secret = scheme["kind"], settings.text(scheme.get("setting", ""))
            if kind == "basic":
                secret = _basic(settings.text("API_USERNAME"), settings.text("API_PASSWORD"))
                proof.secrets.append(settings.text("API_PASSWORD"))
            elif kind == "oauth" and settings.text("API_CLIENT_ID"):
                secret = await self._token(scheme, scope, base_url)
            proof.secrets.append(header(scheme.get("setting", "API_PASSWORD"), secret))
            if kind in ("headers", "query", "cookies"):
                getattr(proof, kind)[scheme["name"]] = secret
            else:
                word = "Basic" if kind == "basic" else "Bearer"
                proof.headers["Authorization"] = f"{word} {secret}"
        return proof

    async def _token(self, scheme: Scheme, scope: str, base_url: str) -> str:
        """An OAuth access token for the client credentials, kept until just before it expires."""
        url = urljoin(base_url, settings.text("API_TOKEN_URL", scheme["token_url"]))
        async with self.signing_in:
            token, expiry = self.tokens.get((url, scope), ("", 0))
            if time.monotonic() >= expiry:
                token, seconds = await self._sign_in(url, scope)
                self.tokens[url, scope] = token, time.monotonic() + seconds * 0.9
            return token

    async def _sign_in(self, url: str, scope: str) -> tuple[str, float]:
        secret = settings.text("API_CLIENT_SECRET")
        login = _basic(quote(settings.text("API_CLIENT_ID"), safe=""), quote(secret, safe=""))
        form = {"grant_type": "client_credentials"} | ({"scope": scope} if scope else {})
        headers = {"Authorization": f"Basic {login}"}
        reply = await self.fetch(httpx2.Request("POST", url, headers=headers, data=form))
        try:
            grant = json.loads(reply.body)
            return str(grant["access_token"]), float(grant.get("expires_in", 300))
        except (ValueError, LookupError, TypeError):
            reason = failure(reply, Proof(secrets=[login, secret]).hide, 2000)
            raise ApiError("The API gave no access token." + f" {reason}") from None


def setting_names(security: Sequence[Sequence[str]]) -> list[str]:
    schemes = [SERVICE["schemes"][name] for choice in security for name in choice]
    return sorted({name for scheme in schemes for name in _settings(scheme)})


def _settings(scheme: Scheme) -> list[str]:
    if scheme["kind"] == "basic":
        return ["API_USERNAME", "API_PASSWORD"]
    client = ["API_CLIENT_ID", "API_CLIENT_SECRET"] if scheme["kind"] == "oauth" else []
    return [scheme["setting"], *client]


def _is_set(scheme: Scheme) -> bool:
    return any(map(settings.text, _settings(scheme)))


def _basic(user: str, password: str) -> str:
    return base64.b64encode(f"{user}:{password}".encode()).decode()
