"""`check` on generated projects, over HTTP, and through a host's config."""

import json
import os
import shutil
import socket
import sys
from dataclasses import replace

import pytest

from mcp_new import toolchains
from mcp_new.checks import doctor
from mcp_new.probe.targets import free_port
from support import cli, render
from support.deploy import listening, serving, trial_project
from support.hosts import register, write_entries
from support.probe import fake_argv, findings, mcp_new


@pytest.mark.parametrize("starter", ["blank", "notes", "database", "dev-tools", "api"])
def test_every_starter_has_no_finding(node24, shared_project, monkeypatch, language, starter):
    monkeypatch.chdir(shared_project(language=language, starter=starter).source_dir)
    assert findings() == {}


@pytest.mark.parametrize("auth", ["none", "token", "oauth"])
def test_an_http_project_is_checked_listed_and_called(monkeypatch, language, auth):
    monkeypatch.chdir(trial_project(language, auth).root)
    report = json.loads(mcp_new("check", "--json").stdout)
    found = {each["id"] for each in report["findings"]} - {"tool-undescribed"}  # The trial tools.
    assert found == ({"oauth-unset", "oauth-untried"} if auth == "oauth" else set())
    assert report["servers"][0]["transport"] == ("stdio" if auth == "oauth" else "http")
    assert '"words": 2' in mcp_new("call", "count_words", "text=a b").stdout


def test_a_project_that_is_not_installed_is_left_so(tmp_path, monkeypatch, language):
    project = render(tmp_path / "demo", language=language, locale="es")
    monkeypatch.chdir(project.root)
    assert "Ejecuta" in findings(status=1)["project-not-installed"]
    assert not toolchains.of(project).is_installed()


def test_a_copied_project_is_told_apart(shared_project, tmp_path, monkeypatch):
    original = shared_project(language="python", starter="blank")
    copy = render(tmp_path / "demo", language="python", starter="blank")
    [record] = original.root.glob(".venv/**/site-packages/demo-*.dist-info/direct_url.json")
    for file in (record, toolchains.of(original).program("demo")):
        place = copy.root / file.relative_to(original.root)
        place.parent.mkdir(parents=True)
        shutil.copy(file, place)
    monkeypatch.chdir(copy.root)
    assert str(original.root) in findings(status=1)["project-moved"]
    (copy.root / ".env").write_text("A=1", "utf-16")
    assert "project-env" in findings(status=1)


def test_check_reports_a_stale_build_and_list_rebuilds_it(new_project, monkeypatch):
    project = new_project(language="typescript")
    monkeypatch.chdir(project.root)
    source = project.source_dir / "tools/count_words.ts"
    source.write_text(source.read_text("utf-8").replace('"count_words"', '"tally"'), "utf-8")
    os.utime(project.root / "dist/main.js", (0, 0))
    assert list(findings()) == ["project-stale-build"]
    assert "tally(" in mcp_new("list").stdout
    assert findings() == {}
    monkeypatch.setenv("PATH", "")
    assert "node" in findings(status=1)["project-toolchain"]


def test_a_waiting_update_is_a_warning(shared_project, monkeypatch):
    project = shared_project(language="typescript", starter="blank")
    monkeypatch.setattr("mcp_new.source.history.update_waiting", lambda _: True)
    [report] = doctor.check_project(replace(project, locale="es"), 30)
    assert [(each.id, each.severity) for each in report.findings] == [("project-update", "warning")]


def test_a_token_opens_a_url_and_is_never_printed(monkeypatch):
    token = "correct-horse-battery-staple"
    with serving(trial_project("typescript", "token"), MCP_TOKEN=token) as service:
        assert "401" in findings("--url", service.url, status=1)["http-unauthorized"]
        wrong = ["--url", service.url, "-H", "Authorization: Bearer wrong-token"]
        refused = mcp_new("list", *wrong, status=1).stderr
        assert "401" in refused and "wrong-token" not in refused
        header = f"Authorization: Bearer {token}"
        assert "count_words(" in mcp_new("list", "--url", service.url, "-H", header).stdout
        monkeypatch.setenv("MCP_TOKEN", token)
        shown = mcp_new("check", "--url", service.url)
        assert "over http" in shown.stdout and token not in shown.stdout + shown.stderr
        assert "404" in findings("--url", service.origin + "/api", status=1)["http-status"]
        behind_proxy = findings("--url", service.url, "-H", "Host: notes.example", status=1)
        assert "MCP_ALLOWED_HOSTS=notes.example" in behind_proxy["http-host-refused"]
    assert list(findings("--url", service.url, status=1)) == ["http-unreachable"]


def test_a_url_that_never_answers_is_given_up():
    with socket.create_server(("127.0.0.1", 0)) as silent:
        url = f"http://127.0.0.1:{silent.getsockname()[1]}/mcp"
        assert list(findings("--url", url, "--timeout", 1, status=1)) == ["http-hung"]


UNGUARDED = """
import socket
import sys
from mcp.server import MCPServer
from mcp.server.transport_security import TransportSecuritySettings

server = MCPServer("open")
server.add_tool(lambda: "hi", name="greet", description="Greet.")
security = TransportSecuritySettings(enable_dns_rebinding_protection=False)
server.run("streamable-http", port=int(sys.argv[1]), transport_security=security)
"""


def test_an_unguarded_http_server_gets_two_warnings():
    port = free_port()
    with listening([sys.executable, "-c", UNGUARDED, port], port) as service:
        assert list(findings("--url", service.url)) == ["http-any-host", "http-any-origin"]


def test_each_entry_of_a_host_is_started_as_that_host_would(tmp_path):
    def entry(**spec):
        program, *args = fake_argv(**spec)
        return {"command": program, "args": args}

    folders = tmp_path / "folders"
    entries = {"good": entry(cwd=str(folders)), "noisy": entry(banner="hello\n")}
    write_entries("claude-desktop", **entries, joined={"command": "uv run server.py"})
    report = json.loads(mcp_new("check", "--host", "claude-desktop", "--json", status=1).stdout)
    assert [(each["subject"], each["id"]) for each in report["findings"]] == [
        ("claude-desktop", "config-command-unsplit"),
        ("noisy", "stdout-text"),
    ]
    assert [server["name"] for server in report["servers"]] == ["good", "noisy"]
    assert str(tmp_path) not in folders.read_text().splitlines()


def test_entries_that_only_the_host_can_reach_are_warnings():
    with serving(trial_project("typescript", "token"), MCP_TOKEN="a-long-token") as service:
        old = {"url": service.origin + "/sse"}
        write_entries("cursor", signed={"url": service.url}, old=old)
        assert list(findings("--host", "cursor")) == ["http-sign-in", "http-sse"]


def test_an_installed_project_passes_through_its_host(shared_project):
    project = shared_project(language="typescript", starter="notes")
    register("claude-desktop", project)
    shown = cli("check", "--host", "claude-desktop", "--json", cwd=project.root).stdout
    report = json.loads(shown)
    assert {each["id"] for each in report["findings"]} <= {"start-slow"}  # On a busy machine.
    assert report["servers"][0]["tools"] == 2
