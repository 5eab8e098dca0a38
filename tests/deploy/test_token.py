"""--auth token."""

import shlex

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import support
from support import install, render, run
from support.deploy import agree, bearer, connect, post, refusal, send, serving, trial_project


@pytest.fixture(scope="module")
def project(language):
    return trial_project(language, "token")


@pytest.fixture(scope="module")
def token(project):
    return project.saved_settings()["MCP_TOKEN"]


@pytest.fixture(scope="module")
def server(project):
    with serving(project, MCP_HOST="0.0.0.0", LOG_LEVEL="debug") as running:
        yield running


async def test_the_token_lets_a_client_in_and_is_never_logged(server, token, era):
    async with connect(server.url, era, token, elicitation_callback=agree) as client:
        assert (await client.call_tool("whoami")).content[0].text.startswith("shared-token")
        assert (await client.call_tool("erase")).content[0].text == "erased"
    post(f"{server.url}?access_token={token}", era, bearer(token + "x"))
    assert token not in server.log


@pytest.mark.parametrize("header", ["", "Bearer", "Bearer {}x", "Basic {}", "{}", "Bearer ñ"])
def test_anything_else_gets_401(server, token, era, header):
    sent = {"Authorization": header.format(token).encode()} if header else {}
    response = post(server.url, era, sent)
    assert response.status_code == 401
    assert response.headers["www-authenticate"].startswith("Bearer")


@settings(max_examples=25)
@given(guess=st.lists(st.integers(0x21, 0xFF).filter(0x7F.__ne__), min_size=1).map(bytes))
def test_any_wrong_token_gets_401(server, guess):
    assert post(server.url, headers={"Authorization": b"Bearer " + guess}).status_code == 401


def test_health_is_open_and_names_are_checked_first(server, token):
    assert send("GET", f"{server.origin}/health").status_code == 200
    assert send("GET", server.url).status_code == 401
    for credentials in ({}, bearer(token)):
        assert post(server.url, headers=credentials | {"Host": "proxy.test"}).status_code == 421


async def test_without_a_token_it_says_how_to_make_one(language, tmp_path):
    project = install(render(tmp_path / "demo", language=language, auth="token", locale="es"))
    env = project.root / ".env"
    env.unlink()
    *_, cause, command = refusal(project).splitlines()
    assert "Falta MCP_TOKEN" in cause
    async with support.connect(project) as client:  # stdio needs none.
        assert (await client.list_tools()).tools
    env.write_text(run(*shlex.split(command), cwd=project.root, env={"UV_NO_SYNC": 1}).stdout)
    with serving(project) as server:
        token = project.saved_settings()["MCP_TOKEN"]
        assert post(server.url, headers=bearer(token)).status_code == 200
