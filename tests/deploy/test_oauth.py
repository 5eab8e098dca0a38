"""--auth oauth, against a real issuer."""

import time

import httpx2
import jwt
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from mcp import Client
from mcp.client.streamable_http import streamable_http_client

from mcp_new.probe.targets import free_port
from support.deploy import agree, bearer, connect, post, refusal, send, serving, trial_project
from support.issuer import RESOURCE, issuing, new_key

METADATA = "/.well-known/oauth-protected-resource/mcp"


@pytest.fixture(scope="module")
def issuer():
    with issuing() as running:
        yield running


@pytest.fixture(scope="module")
def project(language):
    return trial_project(language, "oauth")


@pytest.fixture(scope="module")
def server(project, issuer):
    with serving(project, LOG_LEVEL="debug", **issuer.settings) as running:
        yield running


def signed(issuer, key=None, algorithm="RS256", **changes):
    """A token like the issuer's, with some claims changed, or left out if they are None."""
    claims = jwt.decode(issuer.grant(), options={"verify_signature": False}) | changes
    claims = {name: value for name, value in claims.items() if value is not None}
    key = None if algorithm == "none" else key or issuer.key
    return jwt.encode(claims, key, algorithm, {"kid": issuer.key_id})


def test_says_where_to_sign_in(server, issuer):
    challenge = post(server.url)
    assert challenge.status_code == 401
    for part in (
        f'resource_metadata="https://mcp.example.com{METADATA}"',
        'scope="mcp:use notes:admin"',
    ):
        assert part in challenge.headers["www-authenticate"]
    metadata = send("GET", server.origin + METADATA).json()
    assert metadata["resource"] == RESOURCE
    assert metadata["authorization_servers"] == [issuer.url]
    assert metadata["scopes_supported"] == ["mcp:use", "notes:admin"]


@pytest.mark.parametrize("asks", [{}, {"elicitation_callback": agree}], ids=["alone", "session"])
async def test_tools_see_who_is_calling(server, issuer, era, asks):
    for name in ("ana", "bea"):
        token = issuer.grant(name)
        async with connect(server.url, era, token, **asks) as client:
            assert (await client.call_tool("whoami")).content[0].text == f"{name} {name} mcp:use"
        assert token.rpartition(".")[2] not in server.log


async def test_a_session_serves_only_who_opened_it_and_with_their_newest_token(server, issuer):
    async with httpx2.AsyncClient(headers=bearer(issuer.grant("ana")), timeout=60) as http:
        transport = streamable_http_client(server.url, http_client=http)
        async with Client(transport, mode="legacy", elicitation_callback=agree) as client:
            http.headers.update(bearer(issuer.grant("ana", "mcp:use other")))
            assert "other" in (await client.call_tool("whoami")).content[0].text
            assert not (await client.call_tool("erase")).is_error
            http.headers.update(bearer(issuer.grant("bea")))
            assert (await client.call_tool("erase")).is_error


TOKENS = {
    "one of several audiences": (200, lambda i: signed(i, aud=["https://x.test", RESOURCE])),
    "scopes as a list": (200, lambda i: signed(i, scope=None, scp=["mcp:use"])),
    "issuer's clock ahead": (200, lambda i: signed(i, iat=int(time.time()) + 5)),
    "missing scope": (403, lambda i: i.grant(scope="other")),
    "no scope": (403, lambda i: signed(i, scope=None)),
    "wrong audience": (401, lambda i: i.grant(resource="https://other.example.com/mcp")),
    "no audience": (401, lambda i: signed(i, aud=None)),
    "expired": (401, lambda i: signed(i, exp=int(time.time()) - 5)),
    "no expiry": (401, lambda i: signed(i, exp=None)),
    "not yet valid": (401, lambda i: signed(i, nbf=int(time.time()) + 600)),
    "wrong issuer": (401, lambda i: signed(i, iss="https://other.example.com")),
    "wrong key": (401, lambda i: signed(i, new_key())),
    "unsigned": (401, lambda i: signed(i, algorithm="none")),
    "shared secret": (401, lambda i: signed(i, "s" * 32, "HS256")),
    "cut short": (401, lambda i: i.grant()[:-9]),
}


@pytest.mark.parametrize("case", TOKENS)
def test_each_token_gets_its_status_and_stays_out_of_the_log(server, issuer, case):
    status, make = TOKENS[case]
    token = make(issuer)
    assert post(server.url, headers=bearer(token)).status_code == status
    assert token.split(".")[1] not in server.log


@settings(max_examples=25)
@given(parts=st.lists(st.text("ae30yJW_=%", min_size=1, max_size=8), min_size=1, max_size=4))
def test_a_malformed_token_gets_401(server, parts):
    assert post(server.url, headers=bearer(".".join(parts))).status_code == 401


def test_outlasts_an_issuer_that_is_down_and_follows_its_new_key(project, issuer):
    port = free_port()
    trusted = issuer.settings | {"MCP_OAUTH_ISSUER": f"http://127.0.0.1:{port}"}
    with serving(project, **trusted) as server:

        def status(token):
            return post(server.url, headers=bearer(token)).status_code

        assert status(issuer.grant()) == 401
        assert "MCP_OAUTH_ISSUER" in server.log
        with issuing(port) as before:
            old = before.grant()
            time.sleep(1)  # The keys are fetched at most once a second.
            assert status(old) == 200
        assert status(old) == 200  # The keys are remembered.
        with issuing(port) as after:
            time.sleep(1)
            assert status(after.grant()) == 200
            assert status(old) == 401


@pytest.mark.parametrize("value", ["", "http://login.example.com"])
def test_refuses_to_start_without_a_secure_issuer(project, value):
    assert "MCP_OAUTH_ISSUER" in refusal(project, MCP_OAUTH_ISSUER=value, MCP_PUBLIC_URL=RESOURCE)
