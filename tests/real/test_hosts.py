"""After `mcp-new install`, real hosts connect."""

import itertools
import json
import re

import pytest

from mcp_new import hosts
from support import MCP_NEW
from support.dev import Trial
from support.edits import append, write
from support.sandbox import JsonRpc

SEARCH = {"query": "budget"}


def native(modules, pattern):
    """A program from its platform's package, since no install script has run to link it."""
    return min(modules.glob(pattern))


def listed(output, word):
    """Whether `mcp list` has the server in that state. These commands exit 0 either way."""
    return any(re.search(rf"notes\b.*\b{word}\b", line) for line in output.splitlines())


def claude_code(box, modules):
    # What a user's answers to the trust and approval questions leave behind.
    write(box.home / ".claude/settings.json", {"enabledMcpjsonServers": ["notes"]})
    file = box.home / ".claude.json"
    state = json.loads(file.read_bytes()) if file.exists() else {}
    write(file, state | {"projects": {str(box.cwd): {"hasTrustDialogAccepted": True}}})
    output = box.run(
        native(modules, "@anthropic-ai/claude-code-linux-*/claude"), "mcp", "list", check=False
    )
    return listed(output, "Connected"), output


def gemini(box, modules):
    write(box.home / ".gemini/trustedFolders.json", {str(box.cwd): "TRUST_FOLDER"})
    output = box.run(modules / ".bin/gemini", "mcp", "list", check=False)
    return listed(output, "Connected"), output


def opencode(box, modules):
    output = box.run(native(modules, "opencode-linux-*/bin/opencode"), "mcp", "list", check=False)
    return listed(re.sub(r"\x1b\[\d+m", "", output), "connected"), output


def codex(box, modules):
    file = box.home / ".codex/config.toml"
    text = file.read_text("utf-8") if file.exists() else ""
    trust = f'\n[projects."{box.cwd}"]\ntrust_level = "trusted"\n'
    write(file, text if trust in text else text + trust)
    host = JsonRpc(box.start(modules / ".bin/codex", "-c", "analytics.enabled=false", "app-server"))
    host.ask("initialize", clientInfo={"name": "tests", "version": "1"})
    host.notify("initialized")
    thread = host.ask("thread/start", cwd=str(box.cwd))["thread"]["id"]
    status = host.ask("mcpServerStatus/list", threadId=thread)
    if "search_notes" not in str(status):
        return False, status
    call = {"server": "notes", "tool": "search_notes", "arguments": SEARCH}
    result = host.ask("mcpServer/tool/call", threadId=thread, **call)
    return "kickoff.md" in str(result), result


def goose_session(box, modules):
    # It wants a provider's name, and never calls it here.
    box.env |= {"GOOSE_PROVIDER": "ollama", "GOOSE_MODEL": "none", "OLLAMA_HOST": "127.0.0.1:9"}
    host = JsonRpc(box.start(native(modules, "@aaif/goose-binary-linux-*/bin/goose"), "acp"))
    host.ask("initialize", protocolVersion=1, clientCapabilities={})
    session = host.ask("session/new", cwd=str(box.cwd), mcpServers=[])["sessionId"]
    return host, session


def goose(box, modules):
    host, session = goose_session(box, modules)
    tools = host.ask("_goose/unstable/tools/list", sessionId=session)
    if "notes__search_notes" not in str(tools):
        return False, tools
    call = {"name": "notes__search_notes", "arguments": SEARCH}
    result = host.ask("_goose/unstable/tools/call", sessionId=session, **call)
    return "kickoff.md" in str(result), result


HOSTS = {
    host.__name__.replace("_", "-"): host for host in (claude_code, codex, gemini, goose, opencode)
}


@pytest.fixture(params=HOSTS)
def host_id(request):
    return request.param


@pytest.fixture
def connects(host_id, sandbox, programs):
    def check(expected=True):
        connected, evidence = HOSTS[host_id](sandbox, programs / "node_modules")
        assert connected == expected, evidence

    return check


def mcp_new(sandbox, project, *args):
    sandbox.run("env", "--chdir", project.root, *MCP_NEW, *args)


def test_stdio(host_id, language, shared_project, sandbox, connects):
    project = shared_project("notes", language=language)
    mcp_new(sandbox, project, "install", host_id)
    connects()
    mcp_new(sandbox, project, "uninstall", host_id)
    connects(False)


def test_goose_stays_connected_while_the_server_is_edited(language, new_project, sandbox, programs):
    trial = Trial(new_project(language=language, starter="blank"))
    mcp_new(sandbox, trial.project, "install", "goose", "--dev")
    host, session = goose_session(sandbox, programs / "node_modules")

    def call(name):
        return str(
            host.ask("_goose/unstable/tools/call", sessionId=session, name=name, arguments={})
        )

    assert "'v1'" in call("demo__version")
    trial.save('"v1"', '"v2" )')
    assert trial.place('"v2"') in call("demo__version")
    trial.save('"v2" )', '"v2"')
    assert "'v2'" in call("demo__version")


def test_http_with_a_token(host_id, served, sandbox, connects):
    mcp_new(sandbox, served, "install", host_id)
    connects()
    sandbox.env["MCP_TOKEN"] = "wrong"
    connects(False)


@pytest.mark.parametrize("host_id", sorted(set(HOSTS) - {"goose"}))
def test_project_scope_and_a_path_with_spaces(host_id, new_project, sandbox, connects):
    project = new_project("año fiscal/notes", language="typescript", transport="http")
    mcp_new(sandbox, project, "install", host_id, "--scope", "project", "--transport", "stdio")
    sandbox.cwd = project.root
    connects()


@pytest.mark.parametrize(
    ("host_id", "feature"),
    [
        *[(host_id, "bom") for host_id in HOSTS],
        *itertools.product(["claude-code", "gemini", "opencode"], ["comments", "trailing_commas"]),
    ],
)
def test_what_a_host_is_said_to_reject(host_id, feature, shared_project, sandbox, connects):
    project = shared_project("notes", language="typescript")
    scope = "project" if host_id == "claude-code" else "user"  # It rewrites its own file.
    host = hosts.get(host_id)
    mcp_new(sandbox, project, "install", host_id)
    text = host.user_files()[0].read_text("utf-8")
    host.user_files()[0].unlink()
    changed = {
        "bom": f"\ufeff{text}",
        "comments": f"// x\n{text}",
        "trailing_commas": f"{text[:-3]},}}",
    }
    write(host.files(scope, sandbox.cwd)[0], changed[feature])
    connects(feature not in host.rejects)


def test_a_variable_is_passed_on(host_id, new_project, sandbox, connects):
    project = new_project("notes", language="typescript")
    append(project.source_dir / "server.ts", 'if (process.env.PLAN === "stop") process.exit(1);\n')
    mcp_new(sandbox, project, "install", host_id, "--env", "PLAN")
    sandbox.env["PLAN"] = "serve"
    connects()
    sandbox.env["PLAN"] = "stop"
    connects(False)
