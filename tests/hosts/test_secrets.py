"""No secret is printed, or written to a file that is meant to be committed."""

import json

import pytest

from mcp_new import hosts, redaction
from mcp_new.errors import Failure
from support import commit_all
from support.edits import write
from support.hosts import entries, plan, register, user_file, write_entries


def test_a_diff_shows_the_entry_and_no_secret(host_id, project):
    host = hosts.get(host_id)
    mine = plan(host_id, project, "ODD=hunter1", "API_KEY=hunter2").entry
    write_entries(host_id, other={"command": "x", host.env_key: {"T": "hunter3"}}, demo=mine)
    diff = "\n".join(plan(host_id, project, "API_KEY=hunter4", "LOG_LEVEL=debug").diff())
    assert "hunter" not in diff
    assert "debug" in diff
    assert "*** (new)" in diff
    assert str(project.root) in diff


def test_a_conflict_in_a_one_line_file_shows_no_secret(project):
    theirs = {"command": "/bin/x --token hunter1", "args": ["hunter2"], "pin": 987654}
    theirs["url"] = "https://example.com/hunter3/mcp"
    write(user_file("cursor"), json.dumps({"key": "hunter4", "mcpServers": {"demo": theirs}}))
    with pytest.raises(Failure, match="different entry") as error:
        plan("cursor", project)
    assert "hunter" not in error.value.cause
    assert "987654" not in error.value.cause


@pytest.mark.parametrize(
    "setting",
    [
        *("API_KEY=abc", "db_password=abc", "GITHUB_PAT=abc", "DB=postgres://me:pw@db/x"),
        *("X=sk-proj-abcdefghij", "X=https://h/x?api_key=1", "X=9f8e7d6c5b4a39281706f5e4"),
        "COPY=saved in env",
    ],
)
def test_a_secret_goes_only_to_a_private_file(setting, project):
    write(project.root / ".env", "MCP_TOKEN=saved in env\n")
    name, _, value = setting.partition("=")
    with pytest.raises(Failure, match="looks like a secret") as error:
        plan("cursor", project, setting, scope="project")
    assert value not in error.value.cause
    register("cursor", project, setting)
    assert entries("cursor")["demo"]["env"] == {name: value}


@pytest.mark.parametrize(
    "setting",
    [
        "LOG_LEVEL=debug",
        "MAX_TOKENS=5",
        "KEY_FILE=/a/b",
        "AUTHOR=Ana",
        "X=/data/2026/notes-of-mine",
    ],
)
def test_a_plain_setting_is_no_secret(setting):
    assert not redaction.is_secret(*setting.split("="))


def test_a_user_file_that_is_kept_in_git_takes_no_secret(project):
    commit_all(write(user_file("cursor"), {}).parent)
    with pytest.raises(Failure, match="meant to be committed"):
        plan("cursor", project, "API_KEY=abc")
