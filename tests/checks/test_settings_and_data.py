"""If `check` or `install` passes, a starter's first call works. If not, the remedy mends it."""

import re
from dataclasses import replace

import pytest

from mcp_new import project as projects
from mcp_new.probe import trial
from mcp_new.probe.session import Session
from mcp_new.probe.targets import free_port
from support import install, render
from support.deploy import trial_project
from support.edits import write
from support.hosts import entries, user_file, write_entries
from support.postgres import PASSWORD, cluster
from support.probe import fake, fake_argv, findings, mcp_new, tool


@pytest.fixture(autouse=True)
def own_port(monkeypatch):
    monkeypatch.setenv("MCP_PORT", str(free_port()))


@pytest.fixture
def enter(shared_project, monkeypatch):
    return lambda **answers: monkeypatch.chdir(shared_project(**answers).root)


@pytest.mark.parametrize(
    ("starter", "name", "value"),
    [
        ("database", "DATABASE_PATH", "/nope.db"),
        ("database", "DATABASE_PATH", "README.md"),
        ("database", "DATABASE_MAX_ROWS", "many"),
        ("notes", "NOTES_DIR", "/nope"),
        ("dev-tools", "FILES_ROOT", "/nope"),
        ("dev-tools", "LOG_FILE", "/nope.log"),
        ("api", "API_BASE_URL", "nope"),
    ],
)
def test_a_wrong_value_is_shown(node24, enter, monkeypatch, language, starter, name, value):
    enter(language=language, starter=starter)
    monkeypatch.setenv(name, value)
    [(id, text)] = findings(status=1).items()
    assert id == "setting-invalid" and f"{name}={value}\n" in text and "your shell" in text


def test_install_refuses_a_csv(node24, enter, tmp_path, language):
    enter(language=language, starter="database")
    setting = f"DATABASE_PATH={write(tmp_path / 'shop.csv', 'a,b')}"
    assert setting in mcp_new("install", "cursor", "--env", setting, status=1).stderr
    assert not user_file("cursor").exists()


def test_a_path_pasted_from_a_terminal_is_mended_as_told(new_project, tmp_path, monkeypatch):
    project = new_project(language="typescript", starter="notes", locale="es", transport="http")
    monkeypatch.chdir(project.root)
    write(tmp_path / "My Vault/idea.md", "Tomates")
    mcp_new("install", "claude-desktop")
    env = write(project.root / ".env", wrong := f"NOTES_DIR={tmp_path}/My\\ Vault")
    assert wrong in mcp_new("install", "cursor", status=1).stderr
    [(id, text)] = findings(status=1).items()
    assert id == "setting-invalid" and wrong in text
    assert findings("--host", "claude-desktop", status=1) == {id: text}
    write(env, text.partition("escribe: ")[2])
    assert findings() == {}
    assert "Tomates" in mcp_new("call", "leer_nota", "nombre=idea").stdout


def test_postgres_is_reached_and_its_password_is_not_shown(enter, monkeypatch, language):
    enter(language=language, starter="database", engine="postgres")
    assert list(findings(status=1)) == ["setting-missing"]
    refused = mcp_new("call", "db://schema", status=1).stderr
    assert "Give DATABASE_URL a value" in refused and "Check the request" not in refused
    mcp_new("install", "cursor", "--env", "DATABASE_URL")  # Only the host has the value.
    with cluster() as database:
        monkeypatch.setenv("DATABASE_URL", database.url(database="absent"))
        [(id, text)] = findings(status=1).items()
        assert id == "setting-invalid" and "DATABASE_URL=postgres" in text
        assert PASSWORD[:6] not in text  # Its start is the same when it is percent-encoded.
        monkeypatch.setenv("DATABASE_URL", database.url())
        assert findings() == {}
        mcp_new("call", "list_tables")


def test_only_a_read_only_tool_of_the_projects_own_server_is_called(tmp_path, monkeypatch):
    project = render(tmp_path / "demo", starter="database")
    methods, reads = tmp_path / "methods", {"annotations": {"readOnlyHint": True}}
    with Session(fake(tools=[tool("list_tables")], methods=str(methods))) as session:
        assert trial.run(session, session.catalog(), project) == {}
    monkeypatch.chdir(project.root)
    program, *args = fake_argv(tools=[tool("list_tables") | reads], methods=str(methods))
    write_entries("cursor", demo={"command": program, "args": [*args, str(project.root)]})
    findings("--host", "cursor")
    findings("--", program, *args)
    assert "tools/list" in methods.read_text() and "tools/call" not in methods.read_text()


def test_a_failure_that_no_setting_explains_blames_none(tmp_path):
    project = render(tmp_path / "demo", starter="blank")
    project = replace(project, answers={"_checks": [{"tool": "echo", "setting": "ECHO_URL"}]})
    broken = {"tools/call": {"content": [{"type": "text", "text": "A bug."}], "isError": True}}
    tools = [tool() | {"annotations": {"readOnlyHint": True}}]
    with Session(fake(tools=tools, results=broken)) as session:
        [(name, failure)] = trial.run(session, session.catalog(), project).items()
    assert not name and "A bug." in failure.cause and "call echo --verbose" in failure.remedy


def test_an_api_expects_its_address_and_credentials(tmp_path, monkeypatch):
    """They are all that is found: a nullable parameter reaches hosts as they need it."""
    schemes = {"key": {"type": "apiKey", "in": "header", "name": "X-Key"}}
    operation = {"get": {"operationId": "pets", "summary": "Pets.", "responses": {}}}
    body = {"type": "object", "properties": {"note": {"type": ["string", "null"]}}}
    operation["post"] = {"requestBody": {"content": {"application/json": {"schema": body}}}}
    spec = {"openapi": "3.1.0", "info": {"title": "Pets"}, "paths": {"/pets": operation}}
    write(tmp_path / "api.json", spec | {"components": {"securitySchemes": schemes}})
    flags = ["--openapi", "api.json", "--language", "typescript", "--no-install", "--writes"]
    mcp_new("create", "pets", *flags, "--yes")
    project = install(projects.load(tmp_path / "pets"))
    monkeypatch.chdir(project.root)
    [(id, text)] = findings().items()
    lines = re.findall(r"such as (\w+=VALUE)", text)
    assert (id, lines) == ("setting-expected", ["API_BASE_URL=VALUE", "API_TOKEN=VALUE"])
    warned = mcp_new("install", "cursor", "--env", "API_TOKEN", "--dry-run").stderr
    assert "API_BASE_URL" in warned and "API_TOKEN" not in warned
    write(project.root / ".env", f"API_BASE_URL=http://127.0.0.1:{free_port()}\nAPI_TOKEN=x")
    assert findings() == {}


def test_an_oauth_project_says_what_it_lacks(monkeypatch, language):
    monkeypatch.chdir(trial_project(language, "oauth").root)
    assert "MCP_OAUTH_ISSUER, MCP_PUBLIC_URL" in findings()["oauth-unset"]
    assert "MCP_OAUTH_ISSUER, MCP_PUBLIC_URL" in mcp_new("install", "cursor").stderr
    assert "url" in next(iter(entries("cursor").values()))
    monkeypatch.setenv("MCP_TOKEN", "not-a-jwt")
    assert "over stdio" in mcp_new("call", "count_words", "text=a").stderr
    monkeypatch.setenv("MCP_PUBLIC_URL", f"http://127.0.0.1:{free_port()}/mcp")
    monkeypatch.setenv("MCP_OAUTH_ISSUER", "no address")
    assert "MCP_OAUTH_ISSUER" in findings(status=1)["start-crashed"]
    monkeypatch.setenv("MCP_OAUTH_ISSUER", f"http://127.0.0.1:{free_port()}")
    assert findings().keys() - {"tool-undescribed"} == {"oauth-untried"}
