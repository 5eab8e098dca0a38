"""create, inspect, check, list, call and install, on projects with auth."""

import json
from functools import partial

from support import cli
from support.deploy import bearer, post, serving
from support.issuer import RESOURCE, issuing

CALL = ["call", "count_words", "text=one two", "--json"]


def use_every_command(root, home, token, env):
    """Returns the entry that install wrote."""
    here = partial(cli, cwd=root, env=env)
    listed, called = here("list"), here(*CALL)
    inspected = here("inspect", "--cli")
    checked, installed = here("check"), here("install", "cursor")
    assert "count_words" in listed.stdout and "count_words" in inspected.stdout
    assert '"words": 2' in called.stdout
    config = (home / ".cursor/mcp.json").read_text()
    for done in (listed, called, inspected, checked, installed):
        assert token not in done.stdout + done.stderr + config
    return json.loads(config)["mcpServers"]["demo"]


def test_with_a_token(new_project, inspector, home):
    project = new_project(language="typescript", auth="token")
    token = project.saved_settings()["MCP_TOKEN"]
    entry = use_every_command(project.root, home, token, {})
    assert "MCP_TOKEN" in entry["headers"]["Authorization"]
    with serving(project) as server:
        assert post(server.url, headers=bearer(token)).status_code == 200
        cli(*CALL, "--url", server.url, cwd=home, env={"MCP_TOKEN": token})
        assert "MCP_TOKEN" in cli(*CALL, "--url", server.url, cwd=home, status=1).stderr


def test_with_oauth(inspector, home, tmp_path):
    root = tmp_path / "demo"
    assert "count_words" in cli("create", root, "--auth", "oauth").stdout  # With no issuer yet.
    with issuing() as issuer:
        (root / ".env").write_text("".join(f"{k}={v}\n" for k, v in issuer.settings.items()))
        token = issuer.grant()
        assert use_every_command(root, home, token, {"MCP_TOKEN": token}) == {"url": RESOURCE}
        refused = cli(*CALL, cwd=root, env={"MCP_TOKEN": issuer.grant(scope="other")}, status=1)
        assert "403" in refused.stderr
