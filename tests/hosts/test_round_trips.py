"""A host can read what `install` wrote, and `uninstall` leaves no trace of it."""

import itertools
import json

import pytest

from mcp_new import hosts
from mcp_new.checks.host_config import inspect
from mcp_new.probe.targets import free_port
from support.edits import write
from support.hosts import entries, plan, register, unregister, user_file, write_entries
from support.probe import mcp_new


@pytest.fixture
def inside(monkeypatch):
    """Run the commands in a sketched project, whose server cannot be started."""

    def enter(project):
        monkeypatch.chdir(project.root)
        monkeypatch.setattr("mcp_new.project.find", lambda: project)
        monkeypatch.setattr("mcp_new.hosts.verify.verify", lambda *_: None)

    return enter


def ids(host_id, project=None):
    return [each.id for each in inspect(host_id, project).findings]


@pytest.mark.parametrize("auth", ["none", "token", "oauth"])
def test_every_flag_works_with_every_host(host_id, auth, sketch, inside, monkeypatch):
    project = sketch(transport="http", auth=auth)
    inside(project)
    monkeypatch.setenv("MCP_PORT", str(free_port()))
    host = hosts.get(host_id)
    settings = ["--env", "A=1", *["--env", "B"] * host.forwards_variables]
    kinds = [["--transport", "http", "--force"], ["--transport", "stdio", *settings], ["--dev"]]
    scopes = [scope for scope in ("user", "project") if host.files(scope, project.root)]
    for scope, flags in itertools.product(scopes, kinds):
        file, place = host.files(scope, project.root)[0], [host_id, "--scope", scope]
        named = ["--name", "other"] * ("--dev" in flags)
        name = "other" if named else "demo"
        added = mcp_new("install", *place, *named, *flags, "--dry-run").stdout
        assert any(line[:1] == "+" and name in line for line in added.splitlines()[2:])
        assert not file.exists()
        mcp_new("install", *place, *named, *flags)
        removed = mcp_new("uninstall", *place, *named, "--dry-run").stdout
        assert any(line[:1] == "-" and name in line for line in removed.splitlines()[2:])
        assert list(entries(host_id, file)) == [name]
        mcp_new("uninstall", *place, *named, *["--force"] * ("--force" in flags))
        assert not file.exists()


@pytest.mark.parametrize("data", [{"theme": "día"}, {}])
def test_a_config_with_no_section_gets_its_bytes_back(host_id, data, project):
    original = hosts.get(host_id).format.dumps(data).encode()
    file = write(user_file(host_id), original)
    register(host_id, project)
    register(host_id, project, "A=1")
    unregister(host_id, project)
    assert file.read_bytes() == original


def test_the_section_goes_though_the_host_has_saved_since(host_id, project):
    dumps = hosts.get(host_id).format.dumps
    file = write(user_file(host_id), dumps({"theme": "dark"}))
    register(host_id, project)
    write(file, file.read_text().replace("dark", "light"))
    unregister(host_id, project)
    assert file.read_text() == dumps({"theme": "light"})


def test_a_section_stays_if_the_user_has_written_in_it(project):
    file = register("zed", project)
    write(file, file.read_text().replace('"demo": {', '// Mine.\n    "demo": {'))
    unregister("zed", project)
    assert "// Mine." in file.read_text() and entries("zed") == {}


@pytest.mark.parametrize("host_id", ["claude-desktop", "gemini"])
def test_a_bom_that_the_host_rejects_is_removed(host_id, project, inside):
    inside(project)
    file = write(user_file(host_id), '\ufeff{"theme": 1}')
    for _ in range(2):  # The second time, the entry is already there.
        assert "BOM" not in mcp_new("install", host_id).stderr
        assert json.loads(file.read_text("utf-8")).keys() == {"theme", "mcpServers"}
        write(file, "\ufeff" + file.read_text("utf-8"))


@pytest.mark.parametrize("text", ["{ // Mine.\n}", '{"theme": 1,}'])
def test_other_text_that_the_host_rejects_stops_the_install(text, project, inside):
    inside(project)
    file = write(user_file("claude-desktop"), text)
    assert "Remove them" in mcp_new("install", "claude-desktop", status=1).stderr
    assert file.read_text() == text


@pytest.mark.parametrize(
    ("host_id", "text", "id"),
    [
        ("cursor", '{"mcpServers": {"a": {}}, "b": 1, "b": 2, "mcpServers": {}}', "key"),
        ("cursor", '{"mcpServers": {"a": OFF, // x\n"a": OFF}}', "name"),
        ("opencode", '{"mcp": {"servers": {"a": OFF, "a": OFF}}}', "name"),
        ("goose", "extensions: {a: OFF}\nextensions: {b: OFF}", "key"),
        ("goose", "extensions:\n  a: OFF\n  a: OFF", "name"),
    ],
)
def test_a_key_that_is_written_twice_is_found(host_id, text, id):
    write(user_file(host_id), text.replace("OFF", '{"enabled": false}'))
    assert ids(host_id) == [f"config-repeated-{id}"]


def test_moving_the_entries_as_told_mends_an_ignored_file(project):
    entry = plan("claude-code", project).entry
    stray = write_entries("claude-code", project.root / ".claude/.mcp.json", demo=entry)
    [found] = inspect("claude-code", project).findings
    assert found.id == "config-ignored-file"
    stray.rename(found.remedy.removeprefix("Move the entries to ").partition(", or run")[0])
    assert ids("claude-code", project) == []


def test_vs_code_also_reads_the_portable_files(project, home):
    register("claude-code", project, scope="project")
    mine = {"command": str(project.root / ".venv/bin/demo")}
    write(home / ".copilot/mcp-config.json", {"mcpServers": {"mine": mine}})
    report = inspect("vscode", project)
    assert (report.findings, list(report.targets)) == ([], ["mine", "demo"])
    assert [request.name for request in report.requests] == ["demo"]


def test_an_entry_with_windsurfs_older_key_is_upgraded(sketch, monkeypatch):
    monkeypatch.setenv("MCP_PORT", port := str(free_port()))
    project, url = sketch(transport="http"), f"http://127.0.0.1:{port}/mcp"
    write_entries("windsurf", demo={"serverUrl": url})
    register("windsurf", project)
    assert entries("windsurf") == {"demo": {"url": url}}
    write_entries("windsurf", demo={"serverUrl": url})
    register("windsurf", project, transport="stdio")
    assert "serverUrl" not in entries("windsurf")["demo"]


def test_codexs_other_ways_to_name_a_variable_are_read(project, monkeypatch):
    monkeypatch.setenv("KEY", "value")
    local = {"command": str(project.root / ".venv/bin/demo"), "env_vars": [{"name": "KEY"}]}
    remote = {"url": f"http://127.0.0.1:{free_port()}/mcp", "env_http_headers": {"X-Key": "KEY"}}
    write_entries("codex", local=local, remote=remote)
    targets = inspect("codex", None).targets
    assert targets["local"].env["KEY"] == targets["remote"].headers["X-Key"] == "value"
