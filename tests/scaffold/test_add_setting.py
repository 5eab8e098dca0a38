"""`mcp-new add setting`, and what `check` and `install` say of settings that are missing."""

import io
import json
import sys

import pytest
from dotenv import dotenv_values

from mcp_new import project as projects
from mcp_new.errors import UsageError
from mcp_new.probe.missing import missing_settings
from mcp_new.probe.targets import free_port
from mcp_new.scaffold.setting import declaration
from support import cli, commit_all, files, install, render, run
from support.edits import append, edit
from support.probe import findings, mcp_new

ODD = 'a "b" #c $d {{ e }} `f` ñ'
ANCHOR = "mcp-new add setting NAME\n"
BY_HAND = {
    "python": 'SHOP_ID = Setting("SHOP_ID")\n',
    "typescript": 'export const SHOP_ID = setting("SHOP_ID");\n',
}


def code(project):
    return next(project.source_dir.glob("settings.*"))


def test_a_setting_reaches_every_file_and_later_options(tmp_path, monkeypatch, language):
    project = render(tmp_path / "demo", language=language, starter="notes")
    monkeypatch.chdir(project.root)  # There is no repository yet.
    mcp_new("add", "setting", "API_KEY", "--description", ODD)
    mcp_new("add", "setting", "REGION", "--default", ODD)
    mcp_new("add", "setting", "ACCOUNT", "--secret", "--default", "")
    commit_all(project.root)
    mcp_new("update", "--set", "publish=true", "--no-install")

    example = (project.root / ".env.example").read_text("utf-8")
    assert f"# {ODD}\n# Required.\n" in example and "# API_KEY=\n" in example
    [line] = [line[2:] for line in example.splitlines() if line.startswith("# REGION=")]
    assert dotenv_values(stream=io.StringIO(line), interpolate=False) == {"REGION": ODD}
    wanted = {
        "API_KEY": (True, True, None),
        "REGION": (False, False, ODD),
        "ACCOUNT": (False, True, ""),
    }
    [package] = json.loads((project.root / "server.json").read_bytes())["packages"]
    variables = package["environmentVariables"][:3]
    assert {
        v["name"]: (v["isRequired"], v["isSecret"], v.get("default")) for v in variables
    } == wanted
    bundle = json.loads((project.root / "manifest.json").read_bytes())
    for name, expected in wanted.items():
        asked = bundle["user_config"][name]
        assert (asked["required"], asked["sensitive"], asked.get("default")) == expected
        assert bundle["server"]["mcp_config"]["env"][name] == f"${{user_config.{name}}}"
    if language == "python":
        run(sys.executable, "-m", "ruff", "format", "--check", code(project), cwd=project.root)
    else:
        run(install(project).root / "node_modules/.bin/biome", "check", cwd=project.root)


@pytest.mark.parametrize(("language", "transport"), [("python", "http"), ("typescript", "stdio")])
def test_check_and_install_name_all_that_are_missing(
    new_project, home, monkeypatch, language, transport
):
    for name in ("API_KEY", "SHOP_ID"):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setenv("MCP_PORT", str(free_port()))
    project = new_project(language=language, transport=transport)
    monkeypatch.chdir(project.root)
    mcp_new("install", "cursor")
    config = (home / ".cursor/mcp.json").read_bytes()
    edit(code(project), ANCHOR, ANCHOR + BY_HAND[language])
    mcp_new("add", "setting", "API_KEY")

    assert "count_words" in mcp_new("list").stdout
    assert "API_KEY, SHOP_ID" in findings(status=1)["setting-missing"]
    # A host does not start an HTTP server, so there is no log to show one declared by hand.
    named = "API_KEY, SHOP_ID." if transport == "stdio" else "API_KEY."
    assert named in findings("--host", "cursor", status=1)["setting-missing"]
    refusal = mcp_new("install", "cursor", "--name", "other", status=1).stderr
    assert "API_KEY, SHOP_ID" in refusal and str(project.root / ".env") in refusal
    assert (home / ".cursor/mcp.json").read_bytes() == config

    append(project.root / ".env", "API_KEY=abcdef\nSHOP_ID=7\n")
    assert findings() == {}
    mcp_new("install", "cursor")


def test_a_setting_that_the_hosts_entry_gives_is_not_missing(new_project, home, monkeypatch):
    monkeypatch.chdir(new_project().root)
    for name in ("SHOP_ID", "API_KEY"):
        mcp_new("add", "setting", name)
    monkeypatch.setenv("SHOP_ID", "7")  # A host would not see this shell's.
    assert "SHOP_ID" in mcp_new("install", "cursor", "--env", "API_KEY", status=1).stderr
    mcp_new("install", "cursor", "--env", "API_KEY", "--env", "SHOP_ID=7")


def test_a_clash_with_the_users_edit_writes_nothing(tmp_path):
    project = render(tmp_path / "demo", publish=True)
    manifest = project.root / "manifest.json"
    manifest.write_text(json.dumps(json.loads(manifest.read_bytes())))
    before = files(project.root)
    assert "manifest.json" in cli("add", "setting", "SHOP", cwd=project.root, status=1).stderr
    assert files(project.root) == before


def test_files_saved_on_windows_stay_so(tmp_path, monkeypatch):
    project = render(tmp_path / "demo")
    saved = [code(project), project.root / ".env.example", project.root / projects.ANSWERS_FILE]
    for file in saved:
        file.write_bytes(b"\xef\xbb\xbf" + file.read_bytes().replace(b"\n", b"\r\n"))
    monkeypatch.chdir(project.source_dir)
    mcp_new("add", "setting", "SHOP")
    for content in (file.read_bytes() for file in saved):
        assert b"SHOP" in content and content.startswith(b"\xef\xbb\xbf")
        assert content.count(b"\n") == content.count(b"\r\n")


@pytest.mark.parametrize(
    ("name", "options", "said"),
    [
        ("api-key", {}, "Try API_KEY"),
        ("2FA", {}, "starts with a letter"),
        ("A\n", {}, "Try A"),
        ("ROOT", {}, "Try DEMO_ROOT"),
        ("MCP_TOKEN", {}, "Try DEMO_TOKEN"),
        ("PATH", {}, "reserved"),
        ("NOTES_DIR", {}, "already in .env.example"),
        ("DB_PASS", {"default": "x"}, "is a secret"),
        ("SHOP", {"default": "x", "secret": True}, "is a secret"),
        ("DB", {"default": "postgres://ana:s3cret@db/shop"}, "is a secret"),
        ("SHOP", {"default": "a\nb"}, "--default takes one line"),
        ("SHOP", {"description": "a\rb"}, "--description takes one line"),
    ],
)
def test_refusals(shared_project, name, options, said):
    project = shared_project(language="python", starter="notes")
    with pytest.raises(UsageError) as refusal:
        declaration(
            project, name, **{"secret": False, "default": None, "description": ""} | options
        )
    assert said in f"{refusal.value.cause} {refusal.value.remedy}"


def test_only_the_servers_own_line_counts():
    log = "INFO cache missing=A\r\nERROR root: Set these. missing=B,C\r\nERROR rows missing=3\n"
    assert missing_settings(log) == ["B", "C"]
