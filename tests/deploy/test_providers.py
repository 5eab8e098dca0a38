"""Tokens shaped as each identity provider's docs describe them, from an issuer on loopback."""

import json
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager

import jwt
import pytest
from jwt.algorithms import RSAAlgorithm

from support import wait_until
from support.deploy import answer, bearer, post, refusal, send, serving, text, trial_project
from support.issuer import RESOURCE, new_key
from support.loopback import QuietHandler, http_server

KEY, OTHER_KEY, SPARE = new_key(), new_key(), new_key()
APP = "6e74172b-be56-4843-9ff4-e66a39bb12e3"
# The issuer's path, the settings, a token's claims, and whom the server takes it for.
PROVIDERS = {
    "Entra ID": (
        "/tenant/v2.0",
        {"MCP_OAUTH_AUDIENCE": APP, "MCP_OAUTH_SCOPES": f"api://{APP}/notes.read"},
        {"aud": APP, "azp": "host", "sub": "ana", "scp": "notes.read", "ver": "2.0"},
        f"host ana notes.read api://{APP}/notes.read",
    ),
    "Entra ID, version 1": (
        "/tenant/",
        {"MCP_OAUTH_AUDIENCE": f"api://{APP}", "MCP_OAUTH_SCOPES": f"api://{APP}/notes.read"},
        {"aud": f"api://{APP}", "appid": "host", "sub": "ana", "scp": "notes.read", "ver": "1.0"},
        f"host ana notes.read api://{APP}/notes.read",
    ),
    "Auth0": (
        "/",
        {"MCP_OAUTH_SCOPES": "read:notes"},
        {"aud": [RESOURCE, "https://t.test/userinfo"], "azp": "host", "sub": "auth0|1"}
        | {"scope": "openid read:notes"},
        "host auth0|1 openid read:notes",
    ),
    "Keycloak": (
        "/realms/team",
        {"MCP_OAUTH_SCOPES": "mcp:tools"},
        {"aud": [RESOURCE, "account"], "azp": "host", "sub": "ana", "scope": "mcp:tools email"},
        "host ana mcp:tools email",
    ),
    "Okta": (
        "/oauth2/default",
        {"MCP_OAUTH_AUDIENCE": "api://default", "MCP_OAUTH_SCOPES": "notes.read"},
        {"aud": "api://default", "cid": "host", "sub": "ana@example.com", "scp": ["notes.read"]},
        "host ana@example.com notes.read",
    ),
}


def public(key, **fields):
    jwk = RSAAlgorithm.to_jwk(key.public_key(), as_dict=True)
    return {name: jwk[name] for name in ("kty", "n", "e")} | fields


class Issuer(QuietHandler):
    def do_GET(self):
        issuer = self.server
        issuer.requests.append(self.path)
        issuer.answering.wait(30)
        status, body = issuer.status, {"issuer": issuer.url, "jwks_uri": f"{issuer.origin}/keys"}
        if "urllib" in self.headers["User-Agent"]:  # As Cloudflare does.
            status = 403
        elif self.path == "/keys":
            # Entra ID's keys name no algorithm, and Keycloak lists one for encryption.
            spare = [public(OTHER_KEY, kid="e", use="enc", alg="RSA-OAEP"), public(SPARE, kid="s")]
            body = {"keys": [*spare, public(KEY, kid="k", use="sig")]}
        elif (
            issuer.origin + self.path
            != f"{issuer.url.rstrip('/')}/.well-known/openid-configuration"
        ):
            status = 404
        self.send_response(status)
        self.end_headers()
        self.wfile.write(json.dumps(body).encode())


@contextmanager
def trusting(language, path="", **settings):
    with http_server(Issuer) as issuer:
        issuer.url, issuer.status, issuer.requests = issuer.origin + path, 200, []
        issuer.answering = threading.Event()
        issuer.answering.set()
        settings |= {"MCP_OAUTH_ISSUER": issuer.url, "MCP_PUBLIC_URL": RESOURCE}
        try:
            with serving(trial_project(language, "oauth"), **settings) as server:
                yield issuer, server
        finally:
            issuer.answering.set()


def signed(issuer, key=KEY, kid="k", **claims):
    claims = {"iss": issuer.url, "aud": RESOURCE, "exp": int(time.time()) + 600} | claims
    return bearer(jwt.encode(claims, key, "RS256", {"kid": kid} if kid else {}))


@pytest.mark.parametrize("provider", PROVIDERS)
def test_each_providers_token_is_accepted_and_needs_its_scope(language, provider):
    path, settings, claims, caller = PROVIDERS[provider]
    with trusting(language, path, **settings) as (issuer, server):
        challenge = post(server.url).headers["www-authenticate"]
        assert f'scope="{settings["MCP_OAUTH_SCOPES"]} notes:admin"' in challenge
        token = signed(issuer, **claims)
        assert text(post(server.url, headers=token, tool="whoami", arguments={})) == caller
        assert f'caller="{claims["sub"]}"' in server.log
        other = {name: "other" for name in ("scope", "scp") if name in claims}
        assert post(server.url, headers=signed(issuer, **claims | other)).status_code == 403


def test_google_cannot_be_the_issuer(language):
    project = trial_project(language, "oauth")
    said = refusal(project, MCP_OAUTH_ISSUER="https://accounts.google.com", MCP_PUBLIC_URL=RESOURCE)
    assert "Google" in said and "MCP_OAUTH_ISSUER" in said


@pytest.fixture(scope="module")
def pair(language):
    with trusting(language) as both:
        yield both


TOKENS = {
    "valid in three seconds": (200, lambda i: signed(i, nbf=int(time.time()) + 3)),
    "no key id": (200, lambda i: signed(i, kid=None)),
    "a numeric subject": (200, lambda i: signed(i, sub=42)),
    "a fractional expiry": (200, lambda i: signed(i, exp=time.time() + 60.5)),
    "an expiry as text": (401, lambda i: signed(i, exp=str(int(time.time()) + 60))),
    "no key id, and a stranger's key": (401, lambda i: signed(i, new_key(), None)),
    "the key for encryption": (401, lambda i: signed(i, OTHER_KEY, "e")),
    "another key's id": (401, lambda i: signed(i, kid="s")),
    "opaque, as Google's are": (401, lambda i: bearer("ya29.a0AfH6SMB-opaque")),
}


@pytest.mark.parametrize("case", TOKENS)
def test_both_languages_give_the_same_verdict(pair, case):
    (issuer, server), (status, make) = pair, TOKENS[case]
    assert post(server.url, headers=make(issuer)).status_code == status


def test_a_tool_can_need_a_scope_of_its_own(pair, era):
    issuer, server = pair
    metadata = send("GET", f"{server.origin}/.well-known/oauth-protected-resource/mcp").json()
    assert metadata["scopes_supported"] == ["notes:admin"]
    without = post(server.url, era, signed(issuer, scope="other"), tool="purge", arguments={})
    assert answer(without)["result"]["isError"] and "notes:admin" in text(without)
    allowed = post(server.url, era, signed(issuer, scope="notes:admin"), tool="purge", arguments={})
    assert text(allowed) == "purged"


@pytest.mark.parametrize("trouble", ["hangs", "503"])
def test_an_issuer_in_trouble_delays_no_valid_user_and_is_not_flooded(language, trouble):
    with trusting(language) as (issuer, server), ThreadPoolExecutor(40) as threads:
        valid, old = signed(issuer), signed(issuer, OTHER_KEY, "old")
        assert post(server.url, headers=valid).status_code == 200
        time.sleep(1)
        issuer.requests.clear()
        issuer.status, started = 503, time.monotonic()
        if trouble == "hangs":
            issuer.answering.clear()
        refused = [threads.submit(post, server.url, headers=old) for _ in range(40)]
        wait_until(lambda: issuer.requests)
        assert post(server.url, headers=valid).status_code == 200
        if trouble == "hangs":
            assert not any(each.done() for each in refused)  # They still wait for the issuer.
        issuer.answering.set()
        assert {each.result().status_code for each in refused} == {401}
        assert len(issuer.requests) <= 1 + time.monotonic() - started
        assert post(server.url, headers=valid).status_code == 200
