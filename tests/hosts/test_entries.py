"""Each host gets its own file, shape and variable syntax."""

import itertools
import os
import shutil
from pathlib import Path

import pytest

from mcp_new import hosts
from mcp_new.errors import Failure, UsageError
from mcp_new.hosts import changes, lasting, machine
from mcp_new.hosts.host import Local
from support import run
from support.edits import write
from support.hosts import ARGS, entries, plan, register, unregister, write_entries

MAC, WINDOWS = "Library/Application Support", "AppData/Roaming"
DESKTOP = "Claude/claude_desktop_config.json"
# Linux, macOS and Windows, then the project's file.
FILES = {
    "claude-desktop": (f".config/{DESKTOP}", f"{MAC}/{DESKTOP}", f"{WINDOWS}/{DESKTOP}", None),
    "claude-code": (*[".claude.json"] * 3, ".mcp.json"),
    "codex": [".codex/config.toml"] * 4,
    "cursor": [".cursor/mcp.json"] * 4,
    "gemini": [".gemini/settings.json"] * 4,
    "goose": (
        *[".config/goose/config.yaml"] * 2,
        f"{WINDOWS}/Block/goose/config/config.yaml",
        None,
    ),
    "opencode": (*[".config/opencode/opencode.json"] * 3, "opencode.json"),
    "vscode": (*[f"{f}/Code/User/mcp.json" for f in (".config", MAC, WINDOWS)], ".vscode/mcp.json"),
    "windsurf": (*[".codeium/windsurf/mcp_config.json"] * 3, ".devin/mcp_config.json"),
    "zed": (
        *[".config/zed/settings.json"] * 2,
        f"{WINDOWS}/Zed/settings.json",
        ".zed/settings.json",
    ),
}
URL = "http://127.0.0.1:8000/mcp"


def bearer(reference):
    return {"headers": {"Authorization": f"Bearer {reference}"}}


def test_the_file_on_each_system(host_id, project, home, monkeypatch):
    *user, in_project = FILES[host_id]
    for system, expected in zip(["linux", "macos", "windows"], user, strict=True):
        monkeypatch.setattr(machine, "system", lambda system=system: system)
        assert plan(host_id, project).config.path == home / expected
    if in_project:
        assert register(host_id, project, scope="project") == project.root / in_project
    else:
        with pytest.raises(UsageError, match="no config file for a project"):
            plan(host_id, project, scope="project")


@pytest.mark.parametrize(
    ("host_id", "variable", "file"),
    [
        ("codex", "CODEX_HOME", "config.toml"),
        ("claude-code", "CLAUDE_CONFIG_DIR", ".claude.json"),
        ("opencode", "XDG_CONFIG_HOME", "opencode/opencode.json"),
    ],
)
def test_a_variable_moves_the_file(host_id, variable, file, project, tmp_path, monkeypatch):
    monkeypatch.setenv(variable, str(tmp_path / "moved"))
    assert register(host_id, project) == tmp_path / "moved" / file


def test_the_msix_build_of_claude_desktop(project, home, monkeypatch):
    monkeypatch.setattr(machine, "system", lambda: "windows")
    package = home / "AppData/Local/Packages/Claude_pzs8sxrjxfjjc"
    package.mkdir(parents=True)
    private, classic = package / "LocalCache/Roaming" / DESKTOP, home / WINDOWS / DESKTOP
    assert plan("claude-desktop", project).config.path == private
    write(classic, {})  # With no copy of its own the app reads this, and a new one would hide it.
    assert plan("claude-desktop", project).config.path == classic
    write(private, {})
    assert register("claude-desktop", project) == private
    assert classic.read_text() == "{}"


def test_the_stdio_entry(host_id, project):
    program = str(project.root / ".venv/bin/python")
    usual = {"command": program, "args": ARGS, "env": {"A": "ñ b"}}
    goose = {"name": "demo", "enabled": True, "type": "stdio", "timeout": 300}
    expected = {
        **dict.fromkeys(["claude-code", "cursor", "vscode"], {"type": "stdio", **usual}),
        "opencode": {"type": "local", "command": [program, *ARGS], "environment": {"A": "ñ b"}},
        "goose": goose | {"cmd": program, "args": ARGS, "envs": {"A": "ñ b"}},
    }
    register(host_id, project, "A=ñ b")
    assert entries(host_id) == {"demo": expected.get(host_id, usual)}


def test_the_http_entry_names_the_token_and_never_holds_it(host_id, sketch):
    project = sketch(transport="http", auth="token")
    write(project.root / ".env", "MCP_TOKEN=the-real-token\n")
    stdio = {"command": str(project.root / ".venv/bin/python"), "args": ARGS}
    stdio["env"] = {"MCP_TRANSPORT": "stdio"}
    expected = {
        "claude-desktop": stdio,
        "zed": stdio,
        "claude-code": {"type": "http", "url": URL, **bearer("${MCP_TOKEN}")},
        "gemini": {"type": "http", "url": URL, **bearer("${MCP_TOKEN}")},
        "cursor": {"url": URL, **bearer("${env:MCP_TOKEN}")},
        "vscode": {"type": "http", "url": URL, **bearer("${env:MCP_TOKEN}")},
        "windsurf": {"url": URL, **bearer("${env:MCP_TOKEN}")},
        "codex": {"url": URL, "bearer_token_env_var": "MCP_TOKEN"},
        "opencode": {"type": "remote", "url": URL, "oauth": False, **bearer("{env:MCP_TOKEN}")},
        "goose": {"name": "demo", "enabled": True, "type": "streamable_http", "uri": URL}
        | {"env_keys": ["MCP_TOKEN"], "timeout": 300, **bearer("${MCP_TOKEN}")},
    }
    register(host_id, project)
    assert entries(host_id) == {"demo": expected[host_id]}


@pytest.mark.parametrize("auth", ["none", "oauth"])
def test_the_url_follows_the_settings(sketch, auth):
    project = sketch(transport="http", auth=auth)
    write(project.root / ".env", "MCP_HOST=0.0.0.0\nMCP_PORT=9100\n")
    assert plan("zed", project).entry == {"url": "http://127.0.0.1:9100/mcp"}


def test_oauth_uses_the_url_that_tokens_are_issued_for(sketch):
    project = sketch(transport="http", auth="oauth")
    write(project.root / ".env", "MCP_PUBLIC_URL=http://localhost:8000/mcp\n")
    assert plan("codex", project).entry == {"url": "http://localhost:8000/mcp"}


def test_the_transport_can_be_switched(host_id, sketch):
    project = sketch(transport="http")
    for transport in ("http", "stdio", "http"):
        register(host_id, project, transport=transport)
        assert (URL in str(entries(host_id))) == (
            transport == "http" and host_id != "claude-desktop"
        )


SETUPS = [("stdio", "none"), ("http", "none"), ("http", "token"), ("http", "oauth")]


def test_after_a_change_of_auth_or_transport_the_entry_is_a_fresh_one(host_id, sketch):
    for setups in itertools.permutations(SETUPS, 2):
        before, after = (sketch(transport=transport, auth=auth) for transport, auth in setups)
        write(before.root / ".env", "MCP_PUBLIC_URL=https://notes.example/mcp\n")
        fresh = plan(host_id, after).entry
        mine = {"timeout": 5}
        write_entries(host_id, demo=plan(host_id, before).entry | mine)
        assert changes.removals(hosts.get(host_id), after, "user", "demo", force=False)
        register(host_id, after)
        assert entries(host_id) == {"demo": fresh | mine}, setups
        unregister(host_id, after)


def test_a_change_of_auth_keeps_the_users_headers_and_one_of_transport_asks(sketch):
    token, oauth = (sketch(transport="http", auth=auth) for auth in ("token", "oauth"))
    mine = {"url": URL, "headers": {"X-Team": "a"}}
    write_entries("cursor", demo=mine)
    register("cursor", token)
    assert list(entries("cursor")["demo"]["headers"]) == ["X-Team", "Authorization"]
    register("cursor", oauth)
    assert entries("cursor")["demo"] == mine
    with pytest.raises(Failure, match="already has a different entry"):
        plan("cursor", sketch())


@pytest.mark.parametrize(
    ("host_id", "expected"),
    [
        ("claude-code", {"env": {"API_KEY": "${API_KEY}"}}),
        ("cursor", {"env": {"API_KEY": "${env:API_KEY}"}}),
        ("opencode", {"environment": {"API_KEY": "{env:API_KEY}"}}),
        ("codex", {"env_vars": ["API_KEY"]}),
    ],
)
@pytest.mark.parametrize("option", ["API_KEY", "API_KEY=${API_KEY}"])
def test_a_variable_is_passed_on_in_the_hosts_syntax(host_id, expected, option, project):
    assert expected.items() <= plan(host_id, project, option, scope="project").entry.items()


@pytest.mark.parametrize(
    ("host_id", "env", "options", "message"),
    [
        ("claude-desktop", ["API_KEY"], {}, "cannot pass on"),
        ("cursor", ["A=1", "hunter2"], {}, "number 2 is not a setting"),
        ("cursor", [], {"transport": "http"}, "does not serve HTTP"),
        ("cursor", [], {"name": "my notes"}, "does not take"),
        ("claude-code", [], {"name": "workspace"}, "does not take"),
        ("gemini", ["PRICE=us$dollar"], {}, "for a variable"),
    ],
)
def test_what_a_host_cannot_take_is_refused(host_id, env, options, message, project):
    with pytest.raises(Failure, match=message):
        plan(host_id, project, *env, **options)


def test_a_path_stays_text(sketch):
    project = sketch('$HOME\'s "x"/demo')
    register("codex", project)
    assert entries("codex")["demo"]["command"] == str(project.root / ".venv/bin/python")
    with pytest.raises(Failure, match="would take part of"):
        plan("gemini", project)


def test_settings_for_an_http_server_are_not_dropped_silently(sketch):
    with pytest.raises(UsageError, match="no effect"):
        plan("cursor", sketch(transport="http"), "LOG_LEVEL=debug")


def test_opencodes_other_file_and_newer_layout(project, home):
    file = write(home / ".config/opencode/opencode.jsonc", {"mcp": {"servers": {}}})
    assert register("opencode", project) == file
    assert '"servers": {\n      "demo"' in file.read_text()


def test_node_under_version_managers(sketch, tmp_path, monkeypatch):
    project = sketch(language="typescript")
    node = Path(run("node", "-p", "process.execPath").stdout.strip())
    shell = tmp_path / "fnm_multishells/123_456"
    shell.parent.mkdir()
    shell.symlink_to(node.parent.parent)
    shim = write(tmp_path / "shims/node", f'#!/bin/sh\nexec "{node}" "$@"\n')
    shim.chmod(0o755)
    for folder in (shell / "bin", shim.parent):
        monkeypatch.setenv("PATH", f"{folder}{os.pathsep}{os.environ['PATH']}")
        assert shutil.which("node") == str(folder / "node")
        assert plan("cursor", project).entry["command"] == str(node)
    assert lasting.lasting("/opt/homebrew/bin/node") == "/opt/homebrew/bin/node"


def test_a_mistyped_host_gets_a_suggestion():
    with pytest.raises(UsageError) as error:
        hosts.get("Claude")
    assert error.value.remedy == "Try: claude-code, claude-desktop"


def test_the_users_additions_survive(host_id, project):
    register(host_id, project, "A=1")
    host, entry = hosts.get(host_id), entries(host_id)["demo"]
    entry[host.env_key]["MINE"] = "x"
    write_entries(host_id, demo=entry | {"timeout": 5})
    assert not plan(host_id, project).is_needed
    register(host_id, project, "A=2")
    assert entries(host_id)["demo"] == entry | {"timeout": 5, host.env_key: {"A": "2", "MINE": "x"}}


@pytest.mark.parametrize("has_moved", [False, True])
def test_an_entry_that_names_the_projects_script_is_upgraded(host_id, sketch, has_moved):
    project, host = sketch(), hosts.get(host_id)
    script = (project.root.with_name("gone") if has_moved else project.root) / ".venv/bin/demo"
    write_entries(host_id, demo=host.entry("demo", Local([str(script)], {"A": "1"})))
    register(host_id, project)
    argv = [str(project.root / ".venv/bin/python"), *ARGS]
    assert entries(host_id)["demo"] == host.entry("demo", Local(argv, {"A": "1"}))


def test_a_namesakes_script_is_not_upgraded(sketch):
    write_entries("cursor", demo={"command": str(sketch("a/demo").root / ".venv/bin/demo")})
    with pytest.raises(Failure, match="already has a different entry"):
        plan("cursor", sketch("b/demo"))


def test_an_edited_command_is_replaced_only_by_force(project):
    program = str(project.root / ".venv/bin/python")
    write_entries("cursor", demo={"command": program, "args": ["--mine"]})
    with pytest.raises(Failure, match="already has a different entry") as error:
        plan("cursor", project)
    assert "--force" in error.value.remedy
    register("cursor", project, force=True)
    assert entries("cursor")["demo"]["args"] == ARGS


def test_a_namesake_is_kept_and_a_moved_project_is_followed(sketch):
    old, new = sketch("a/demo"), sketch("b/demo")
    register("cursor", old, "A=1")
    with pytest.raises(Failure, match="already has a different entry"):
        plan("cursor", new)
    shutil.rmtree(old.root)
    register("cursor", new)
    entry = entries("cursor")["demo"]
    assert (entry["command"], entry["env"]) == (str(new.root / ".venv/bin/python"), {"A": "1"})
