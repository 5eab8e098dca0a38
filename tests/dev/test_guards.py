"""`mcp-new dev` keeps the server's guards and secrets, and ends all that it starts."""

import socket

import httpx2
import pytest

from support import cli, wait_until
from support.dev import TOKEN, said

CALL = {"jsonrpc": "2.0", "id": 1, "method": "tools/call", "params": {"name": "version"}}
SIGNED = {"Authorization": f"Bearer {TOKEN}"}


def post(url, **headers):
    headers |= {"Accept": "application/json, text/event-stream"}
    return httpx2.post(url, json=CALL, headers=headers, timeout=90, trust_env=False)


def test_the_servers_guards_hold_and_a_killed_proxy_leaves_nothing(trial):
    strangers = [{}, SIGNED | {"Host": "evil.example"}, SIGNED | {"Origin": "http://evil.example"}]
    with trial.over_http() as url:
        assert [post(url, **headers).status_code for headers in strangers] == [401, 421, 403]
        assert httpx2.get(url.replace("/mcp", "/health"), trust_env=False).json()["status"] == "ok"

        assert f"Listening on {url}" in trial.log.read_text("utf-8")

        trial.save('"v1"', '"v1" )')
        assert "trial." in post(url, **SIGNED).text
        for headers in strangers:
            refused = post(url, **headers)
            assert refused.status_code == 503 and "trial." not in refused.text

        trial.save('"v1" )', '"v2"')
        assert '"v2"' in post(url, **SIGNED).text
        trial.proxy.kill()
        wait_until(lambda: not trial.processes(), seconds=60)


@pytest.mark.parametrize("language", ["python"])
async def test_no_secret_reaches_the_log_or_the_error(trial):
    secret = "canary-of-a-later-save"
    async with trial.connect() as client:
        await said(client)
        (trial.project.root / ".env").write_text(f"SHOP_TOKEN={secret}\n")
        trial.save(
            'VERSION = "v1"', 'os._exit(os.write(2, b"I had " + os.environb[b"SHOP_TOKEN"]))'
        )
        assert "I had ***" in await said(client)
    log = trial.log.read_text("utf-8")
    assert "I had ***" in log and secret not in log


def test_a_port_that_cannot_be_used(shared_project):
    root = shared_project(language="python", starter="blank", transport="http").root
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        done = cli("dev", cwd=root, env={"MCP_PORT": port, "MCP_HOST": "0.0.0.0"}, status=1)
    assert f"Cannot listen on port {port}" in done.stderr
    assert "only on this machine" in done.stderr
    assert "MCP_PORT is “x”" in cli("dev", cwd=root, env={"MCP_PORT": "x"}, status=1).stderr
