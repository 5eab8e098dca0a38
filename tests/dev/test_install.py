"""`mcp-new install HOST --dev`."""

import json

import pytest

from mcp_new import hosts
from support.probe import findings, mcp_new


def test_an_entry_goes_to_dev_and_back_with_what_the_user_added(trial, home, monkeypatch):
    monkeypatch.chdir(trial.project.root)
    file = hosts.get("cursor").user_files()[0]

    def entry():
        return json.loads(file.read_bytes())["mcpServers"].get("demo")

    mcp_new("install", "cursor", "--transport", "stdio", "--env", "FLAVOUR=mint")
    plain = entry()
    assert "Each save reloads" in mcp_new("install", "cursor", "--dev").stdout
    assert {"dev", "--stdio", str(trial.project.root)} <= set(entry()["args"])
    assert entry()["env"] == plain["env"]
    assert set(findings("--host", "cursor")) == {"tool-undescribed"}  # The entry itself is sound.
    mcp_new("install", "cursor", "--transport", "stdio")
    assert entry() == plain


@pytest.mark.parametrize("language", ["python"])
def test_a_broken_server_is_not_installed(trial, home, monkeypatch):
    monkeypatch.chdir(trial.project.root)
    trial.save('"v1"', "no_such_name")
    assert "no_such_name" in mcp_new("install", "cursor", "--dev", status=1).stderr
    assert not hosts.get("cursor").user_files()[0].exists()
