"""The mistakes that people make in a host's config, and entries that only look like one."""

import os
import re
from pathlib import Path

import pytest
import yaml
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

import mcp_new
from mcp_new.checks.host_config import inspect
from mcp_new.hosts import machine
from mcp_new.probe.session import Session
from support import REPOSITORY
from support.edits import write
from support.hosts import ARGS, plan, register, user_file, write_entries

URL = "http://127.0.0.1:8000/mcp"


@pytest.fixture
def runner(tmp_path, monkeypatch):
    """A program that, like uv, is on a shell's PATH only."""
    program = write(tmp_path / "my tools/runner", "")
    program.chmod(0o755)
    monkeypatch.setenv("PATH", f"{program.parent}{os.pathsep}{os.environ['PATH']}")
    monkeypatch.chdir(program.parent)
    return program


def only(host_id, project=None):
    [finding] = inspect(host_id, project).findings
    return finding


@pytest.mark.parametrize("answers", [{}, {"transport": "http", "auth": "token"}])
def test_what_install_writes_has_no_finding(host_id, answers, sketch, monkeypatch):
    monkeypatch.setenv("MCP_TOKEN", "abc")
    project = sketch(**answers)
    assert only(host_id, project).id == "config-not-installed"
    register(host_id, project)
    report = inspect(host_id, project)
    assert report.findings == []
    target = report.targets["demo"]
    if answers and host_id not in ("claude-desktop", "zed"):
        assert (target.url, target.headers) == (URL, {"Authorization": "Bearer abc"})
    else:
        assert target.argv == [str(project.root / ".venv/bin/python"), *ARGS]


def test_the_server_starts_in_the_root_with_a_minimal_path(shared_project, monkeypatch):
    monkeypatch.setenv("FROM_SHELL", "1")
    project = shared_project(language="python", starter="notes")
    register("claude-desktop", project)
    target = inspect("claude-desktop", project).targets["demo"]
    assert target.cwd == Path("/")
    assert "FROM_SHELL" not in target.env
    assert ".venv" not in target.env["PATH"]
    with Session(target) as session:
        assert "kickoff" in str(session.call_tool("search_notes", {"query": "budget"}))


@pytest.mark.parametrize(
    ("host_id", "severity"), [("claude-desktop", "error"), ("cursor", "warning")]
)
def test_a_bare_command_under_a_desktop_app(host_id, severity, runner):
    write_entries(host_id, a={"command": "runner"})
    finding = only(host_id)
    assert (finding.id, finding.severity) == ("config-not-on-path", severity)
    assert str(runner) in finding.remedy
    assert bool(inspect(host_id, None).targets) == (severity == "warning")


def test_a_command_in_one_string(runner):
    write_entries("claude-code", a={"command": "runner run 'my server.py' --token hunter2"})
    finding = only("claude-code")
    assert finding.id == "config-command-unsplit"
    split = f'"command": "{runner}", "args": ["run", "my server.py", "--token", "***"]'
    assert split in finding.remedy


def test_a_command_that_cursor_would_split(project):
    for host_id in ("cursor", "vscode"):
        write_entries(host_id, demo={"command": str(project.root / ".venv/bin/demo")})
    assert only("cursor", project).id == "config-command-split"
    register("cursor", project)
    assert inspect("cursor", project).findings == inspect("vscode", project).findings == []


def test_a_path_of_fnm(runner, tmp_path):
    shell = tmp_path / "fnm_multishells/1_2"
    shell.parent.mkdir()
    shell.symlink_to(runner.parent)
    write_entries("cursor", a={"command": str(shell / "runner")})
    assert only("cursor").id == "config-transient-path"
    assert str(runner) in only("cursor").remedy


def test_entries_that_only_look_wrong(runner, monkeypatch):
    monkeypatch.setenv("KEY", "x")
    fine = {
        "spaces": {"command": str(runner)},
        "bare": {"command": "runner", "args": ["--directory", "/a", "server.py", "~/notes"]},
        "shell": {"command": "sh", "args": ["-c", "echo ${env:A}"]},
        "default": {"command": "runner", "env": {"A": "${NOT_SET:-1}", "B": "${KEY}", "C": 1}},
    }
    write_entries("claude-code", **fine)
    report = inspect("claude-code", None)
    assert (report.findings, report.targets.keys()) == ([], fine.keys())
    assert {"A": "1", "B": "x", "C": "1"}.items() <= report.targets["default"].env.items()
    write_entries("goose", developer={"type": "builtin"}, off={"cmd": "gone", "enabled": False})
    write_entries("zed", extension={"settings": {}})
    assert inspect("goose", None) == inspect("zed", None) == type(report)()


@pytest.mark.parametrize("where", ["project", "home"])
def test_servers_in_claude_codes_settings(where, project, home):
    folder = project.root if where == "project" else home
    write_entries("claude-code", folder / ".claude/settings.json", demo={"command": "x"})
    finding = only("claude-code", project)
    assert finding.id == "config-ignored-file"
    assert str(folder / (".mcp.json" if where == "project" else ".claude.json")) in finding.remedy


def test_two_copies_of_claude_desktops_config(project, home, monkeypatch):
    monkeypatch.setattr(machine, "system", lambda: "windows")
    classic = register("claude-desktop", project)
    package = home / "AppData/Local/Packages/Claude_x/LocalCache/Roaming/Claude"
    write(package / classic.name, {})
    found = inspect("claude-desktop", project).findings
    assert [finding.id for finding in found] == ["config-unread-copy", "config-not-installed"]


RUN = {"command": "sh"}


@pytest.mark.parametrize(
    ("host_id", "entry", "id", "hint"),
    [
        ("claude-desktop", {"url": URL}, "config-url-unsupported", "connector"),
        ("claude-code", {"url": URL}, "config-missing-type", '"http"'),
        ("cursor", {"command": "/no such/program"}, "config-command-missing", "/no such/program"),
        ("cursor", {"command": "a\0b"}, "config-command-missing", "no program"),
        ("cursor", {"command": "~/bin/x"}, "config-tilde", "home/bin/x"),
        ("codex", RUN | {"args": ["~/a.py"]}, "config-tilde", "home/a.py"),
        ("cursor", RUN | {"args": ["server.py"]}, "config-relative-path", "my tools/server.py"),
        ("cursor", RUN | {"args": "a b"}, "config-bad-entry", "`args`"),
        ("cursor", "sh", "config-bad-entry", "`command`"),
        ("opencode", RUN, "config-bad-entry", "`command`"),
        ("zed", {"command": {"path": "sh"}}, "config-bad-entry", "`command`"),
        ("opencode", {"command": ["sh"], "env": {"A": "1"}}, "config-ignored-env", "`environment`"),
        ("claude-code", RUN | {"cwd": "/a"}, "config-ignored-cwd", "absolute"),
        ("claude-code", RUN | {"env": {"A": "${env:B}"}}, "config-variable-syntax", "Write ${B}"),
        ("cursor", RUN | {"env": {"A": "${B}"}}, "config-variable-syntax", "Write ${env:B}"),
        ("codex", RUN | {"env": {"A": "${B}"}}, "config-variable-literal", "${B}"),
        ("gemini", RUN | {"env": {"A": "$NOT_SET"}}, "config-variable-unset", "NOT_SET"),
        ("vscode", RUN | {"env": {"A": "${input:t}"}}, "config-variable-unknown", "input:t"),
    ],
)
def test_a_mistake_in_an_entry(host_id, entry, id, hint, runner):
    write(runner.parent / "server.py", "")
    write_entries(host_id, a=entry)
    finding = only(host_id)
    assert finding.id == id
    assert hint in finding.evidence + finding.remedy


@pytest.mark.parametrize(
    ("host_id", "text", "id", "hint"),
    [
        ("cursor", '{"a": 1\n "b": 2}', "config-syntax", "line 2, column 2"),
        ("claude-code", "{", "config-syntax", "line 1, column 2"),
        ("claude-desktop", "\ufeff{}", "config-rejected", "BOM"),
        ("claude-code", "{} // x", "config-rejected", "comments"),
        ("vscode", '{"mcpServers": {"a": {}}}', "config-wrong-key", "`servers`"),
        (
            "claude-code",
            '{"mcpServers": {"workspace": {"command": "sh"}}}',
            "config-reserved-name",
            "",
        ),
        ("zed", "{} // x", "config-empty", "mcp-new install zed"),
    ],
)
def test_a_mistake_in_a_file(host_id, text, id, hint, runner):
    write(user_file(host_id), text)
    finding = only(host_id)
    assert finding.id == id
    assert hint in finding.evidence + finding.remedy


def test_mistakes_in_the_projects_own_entry(sketch):
    project = sketch(transport="http", locale="es")
    entry = {"command": str(project.root / ".venv/bin/python"), "args": ARGS}
    write_entries("cursor", demo=entry)
    assert only("cursor", project).id == "config-serves-http"
    assert "se quedaría esperándolo" in only("cursor", project).evidence
    write_entries("cursor", demo=entry | {"disabled": True})
    assert only("cursor", project).id == "config-disabled"


@pytest.mark.parametrize(("value", "found"), [("hunter2", ["config-secret"]), ("${HOME}", [])])
def test_a_secret_among_the_arguments_of_a_shared_file(project, value, found):
    write_entries(
        "claude-code", project.root / ".mcp.json", demo=RUN | {"args": ["--token", value]}
    )
    assert [finding.id for finding in inspect("claude-code", project).findings] == found


def test_scopes_override_and_a_shared_file_holds_a_secret(project):
    shared = RUN | {"env": {"API_KEY": "hunter2"}}
    write_entries("claude-code", project.root / ".mcp.json", demo=shared)
    assert only("claude-code", project).id == "config-secret"
    assert "hunter2" not in str(only("claude-code", project))
    private = {"mcpServers": {"demo": RUN | {"args": ["private"]}}}
    write(user_file("claude-code"), {"projects": {str(project.root): private}})
    report = inspect("claude-code", project)
    assert {finding.id for finding in report.findings} == {"config-overridden", "config-secret"}
    assert report.targets["demo"].argv == ["sh", "private"]


words = st.sampled_from(["sh", "~", "~x/a.py", "a b", "'", "${", "${env:A}", "\0", "x" * 5000, URL])
anything = st.recursive(
    words | st.text(max_size=5) | st.none() | st.booleans() | st.integers(),
    lambda inner: st.lists(inner, max_size=2) | st.dictionaries(words, inner, max_size=2),
    max_leaves=3,
)
keys = st.sampled_from(["command", "args", "env", "url", "headers", "cwd", "type", "enabled"])


@settings(max_examples=150, suppress_health_check=list(HealthCheck))
@given(
    host_id=st.sampled_from(["vscode", "claude-code", "opencode", "claude-desktop"]),
    entry=st.builds(
        dict.__or__,
        st.fixed_dictionaries({"command": words}),
        st.dictionaries(keys, anything, max_size=2),
    ),
)
def test_any_entry_gets_a_finding_or_a_target(project, host_id, entry):
    write_entries(host_id, demo=entry)
    report = inspect(host_id, project)
    assert report.findings or report.targets or entry.get("enabled") is False
    assert plan(host_id, project, force=True).diff()


def test_every_finding_is_documented():
    messages = Path(mcp_new.__file__).parent / "locales/host_config.yml"
    page = (REPOSITORY / "docs/hosts.md").read_text("utf-8")
    ids = {*yaml.safe_load(messages.read_bytes()), "config-syntax"}
    assert set(re.findall(r"`(config-[a-z-]+)`", page)) == ids
