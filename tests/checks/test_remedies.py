"""Each common remedy, followed to the letter, makes its finding go."""

import json
import re
import shlex
import shutil
import sys

import pytest

from mcp_new.probe.targets import free_port
from support import render, run
from support.edits import write
from support.hosts import write_entries
from support.probe import fake_argv, findings, mcp_new, tool

PYTHON, _, FAKE, _ = fake_argv()


def told(found, id, before):
    """What a finding's text gives after some words, to the end of that line."""
    return re.findall(f"{re.escape(before)}(.*)", found[id])[-1]


@pytest.mark.parametrize("line", ["from mcp.server.fastmcp import FastMCP", "from mcp import Tool"])
def test_a_file_that_hides_the_sdk_is_named(tmp_path, line):
    file = write(tmp_path / "mine/mcp.py", "")
    script = write(tmp_path / "mine/server.py", line)
    found = findings("--", PYTHON, script, status=1)
    assert list(found) == ["start-shadowed"] and str(file) in found["start-shadowed"]


def test_a_script_named_mcp_is_renamed(tmp_path):
    file = write(tmp_path / "mcp.py", "from mcp.server import MCPServer\nMCPServer('a').run()")
    found = findings("--", PYTHON, file, status=1)
    better = file.rename(told(found, "start-shadowed", "for example to ").partition(",")[0])
    assert list(findings("--", PYTHON, better)) == ["listing-empty"]


def test_a_name_that_the_users_own_module_lacks_is_no_shadow(tmp_path):
    write(tmp_path / "helpers.py", "")
    script = write(tmp_path / "server.py", "from helpers import gone")
    assert list(findings("--", PYTHON, script, status=1)) == ["start-crashed"]


def test_uv_is_sent_to_the_scripts_project(tmp_path):
    root = tmp_path / "my server"
    run("uv", "init", "--bare", "--name", "mine", "--python", sys.executable, root)
    run("uv", "add", "idna", cwd=root)
    with open(FAKE, encoding="utf-8") as fake:
        script = write(root / "main.py", "import idna\n" + fake.read())
    uv = ["uv", "run", "--isolated", "python"]  # Or it could find the tests' own packages.
    found = findings("--", *uv, script, "{}", status=1)
    argv = shlex.split(told(found, "start-outside-project", "Start it with: "))
    assert argv[:3] == ["uv", "--directory", str(root)]
    assert findings("--", *argv) == {}
    write(script, "import left_pad")  # The project lacks it too.
    assert list(findings("--", *uv, script, status=1)) == ["start-no-module"]


def test_a_command_in_one_string_is_split():
    found = findings("--", shlex.join(fake_argv()), status=1)
    assert findings("--", *shlex.split(told(found, "start-unsplit", ": -- "))) == {}


def test_a_tool_is_renamed():
    found = findings("--", *fake_argv(tools=[tool("añadir.nota")]))
    better = told(found, "tool-name", "It would accept ").removesuffix(".")
    assert findings("--", *fake_argv(tools=[tool(better)])) == {}


def test_a_node_server_with_a_timer_and_a_banner_is_mended(tmp_path):
    code = f"""
    console.log("Ready");
    setInterval(() => {{}}, 1000);
    const options = {{ stdio: ["pipe", "inherit", "inherit"] }};
    const [program, ...args] = {json.dumps(fake_argv())};
    process.stdin.pipe(require("node:child_process").spawn(program, args, options).stdin);
    """
    script = write(tmp_path / "server.cjs", code)
    found = findings("--", "node", script, status=1)
    assert list(found) == ["stop-lingers", "stdout-text"]
    assert "console.error()" in found["stdout-text"]
    code += told(found, "stop-lingers", "In Node: ").partition(". In Python")[0]
    write(script, code.replace("console.log", "console.error"))
    assert findings("--", "node", script) == {}


def test_a_project_is_installed_given_its_setting_and_registered(tmp_path, monkeypatch):
    project = render(tmp_path / "demo", language="python")
    monkeypatch.chdir(project.root)
    mcp_new("add", "setting", "SHOP_KEY", "--secret")
    run(*told(findings(status=1), "project-not-installed", "run: ").split())
    write(project.root / ".env", told(findings(status=1), "setting-missing", "such as "))
    mcp_new(*told(findings("--host", "zed"), "config-not-installed", "Run: mcp-new ").split())
    assert findings("--host", "zed") == {}


def test_the_entry_of_an_http_project_is_set_to_stdio(shared_project, monkeypatch):
    project = shared_project(language="python", starter="blank", transport="http", auth="token")
    monkeypatch.chdir(project.root)
    monkeypatch.setenv("MCP_PORT", str(free_port()))
    write_entries("claude-desktop", demo={"command": str(project.root / ".venv/bin/demo")})
    found = findings("--host", "claude-desktop", status=1)
    mcp_new(*told(found, "config-serves-http", "Run: mcp-new ").split())
    assert findings("--host", "claude-desktop") == {}


def test_a_hosts_entry_is_mended_step_by_step(home, tmp_path, monkeypatch):
    shutil.copy(FAKE, home / "server.py")
    (tmp_path / "bin").mkdir()
    (tmp_path / "bin/snake").symlink_to(PYTHON)
    monkeypatch.setenv("PATH", str(tmp_path / "bin"))

    def check(entry, status=1):
        write_entries("claude-desktop", mine=entry)
        return findings("--host", "claude-desktop", status=status)

    found = check({"command": "snake ~/server.py {}"})
    entry = json.loads("{" + told(found, "config-command-unsplit", "Split them: ") + "}")
    entry["args"][0] = told(check(entry), "config-tilde", "Write ")
    assert check(entry, 0) == {}
    found = check(entry | {"command": "snake"})
    entry["command"] = json.loads(told(found, "config-not-on-path", "Write the command as "))
    assert check(entry, 0) == {}


def test_servers_under_another_hosts_key_are_moved(tmp_path):
    entries = {"mine": {"command": PYTHON, "args": [FAKE, "{}"]}}
    file = write(write_entries("vscode"), {"mcpServers": entries})
    key = told(findings("--host", "vscode", status=1), "config-wrong-key", "Move them under ")
    write(file, {key.strip("`."): entries})
    assert findings("--host", "vscode") == {}
