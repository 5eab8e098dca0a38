"""`install` and `uninstall`, as a user runs them."""

import sys
from pathlib import Path

import pytest
import yaml
from mcp import Client, StdioServerParameters

import mcp_new
from mcp_new import hosts
from mcp_new import project as projects
from support import cli, render, run
from support.edits import write
from support.hosts import entries, user_file


async def test_the_entry_works_with_no_path_and_from_the_root(shared_project, language, home):
    project = shared_project(language=language, starter="notes")
    done = cli("install", "claude-desktop", cwd=project.source_dir)
    assert "Quit Claude Desktop fully" in done.stdout
    assert "mcp*.log" in done.stdout
    entry = entries("claude-desktop")["demo"]
    assert sys.prefix not in str(entry)
    server = StdioServerParameters(**entry, env={"PATH": str(home)}, cwd=home.anchor)
    async with Client(server) as client:
        assert (await client.list_resources()).resources


def test_a_dry_run_a_second_run_and_uninstall(shared_project, tmp_path):
    root = shared_project(language="python", starter="blank").root
    original = '{\n  "mcpServers": {\n    "other": {"env": {"T": "hunter2"}} // mine\n  }\n}\n'
    file = write(user_file("cursor"), original)
    diff = cli("install", "cursor", "--dry-run", cwd=root).stdout
    assert '+    "demo": {' in diff
    assert "hunter2" not in diff
    assert not [line for line in diff.splitlines()[2:] if line.startswith("-")]
    assert file.read_text() == original
    assert "Backup" in cli("install", "cursor", cwd=root).stderr
    written = file.stat().st_mtime_ns
    assert "already in Cursor" in cli("install", "cursor", cwd=root).stdout
    assert '-    "demo": {' in cli("uninstall", "cursor", "--dry-run", cwd=root).stdout
    assert "--scope user" in cli("uninstall", "cursor", "--scope", "project", cwd=root).stderr
    assert file.stat().st_mtime_ns == written
    assert "--name" in cli("uninstall", "cursor", cwd=tmp_path, status=1).stderr
    assert "Removed demo" in cli("uninstall", "cursor", "--name", "demo", cwd=tmp_path).stdout
    assert file.read_text() == original


def test_a_moved_server_is_started_and_one_that_needs_the_shell_is_refused(new_project, tmp_path):
    first = new_project(language="python", starter="blank")
    project = projects.load(first.root.rename(tmp_path / "moved"))
    needy = "import os, sys\nprint(os.environ['ODD'], file=sys.stderr)\nos.environ['FROM_SHELL']\n"
    write(project.source_dir / "tools/needy.py", needy)
    setting = "ODD=postgres://me:hunter2@db/x"
    shell = {"FROM_SHELL": "1"}
    done = cli("install", "codex", "--env", setting, cwd=project.root, env=shell, status=1)
    assert "KeyError: 'FROM_SHELL'" in done.stderr
    assert "hunter2" not in done.stdout + done.stderr
    assert not user_file("codex").exists()


def test_a_project_with_a_token(shared_project):
    project = shared_project(language="python", starter="blank", transport="http", auth="token")
    token = {"MCP_TOKEN": "a-token-that-is-long-enough-0123456789"}
    done = cli("install", "claude-code", cwd=project.root, env=token)
    assert "Set the variable MCP_TOKEN" in done.stdout
    assert (
        token["MCP_TOKEN"] not in done.stdout + done.stderr + user_file("claude-code").read_text()
    )
    done = cli("install", "claude-desktop", cwd=project.root)
    assert "takes no URL" in done.stderr
    assert entries("claude-desktop")["demo"]["env"] == {"MCP_TRANSPORT": "stdio"}


def test_warnings_and_errors_are_in_the_projects_language(tmp_path):
    root = render(tmp_path / "notas").root
    write(user_file("claude-code"), "{ // nota\n}")
    write(root / ".mcp.json", {"mcpServers": {"notas": {"command": "otro"}}})
    warnings = cli("install", "claude-code", "--dry-run", cwd=root).stderr
    assert "tiene comentarios" in warnings
    assert "da prioridad" in warnings
    write(user_file("cursor"), '{"a": 1\n"b": 2}')
    assert "línea 2, columna 1" in cli("install", "cursor", cwd=root, status=1).stderr


def test_hosts_complete_in_a_shell_and_help_loads_none():
    words = {"_MCP_NEW_COMPLETE": "complete_bash", "COMP_WORDS": "mcp-new install cl"}
    assert cli(env=words | {"COMP_CWORD": 2}).stdout.split() == ["claude-code", "claude-desktop"]
    done = run(sys.executable, "-v", "-m", "mcp_new", "install", "--help")
    assert "windsurf" in done.stdout
    assert "import 'mcp_new.hosts'" in done.stderr
    assert "import 'mcp_new.hosts." not in done.stderr


@pytest.mark.parametrize("topic", ["hosts", "host_config"])
def test_a_message_has_as_many_lines_in_both_languages(topic):
    file = Path(mcp_new.__file__).parent / f"locales/{topic}.yml"
    for key, texts in yaml.safe_load(file.read_bytes()).items():
        assert texts["en"].count("\n") == texts["es"].count("\n"), key


def test_each_host_has_its_next_steps_in_both_languages():
    for name in hosts.names():
        english, spanish = (
            hosts.get(name, code).next_steps("x1", "project") for code in ("en", "es")
        )
        assert "x1" in english and "x1" in spanish and english != spanish
