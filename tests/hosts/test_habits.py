"""`check --host` gives a server what its host would, and reads what its host reads."""

import pytest

from mcp_new.checks.host_config import inspect
from mcp_new.i18n import Messages
from support.edits import write
from support.hosts import register, user_file, write_entries

RUN = {"command": "sh"}
GOOSE = {"cmd": "sh", "args": []}


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    """The open folder, which must not hold the home folder."""
    (tmp_path / "open").mkdir()
    monkeypatch.chdir(tmp_path / "open")
    return tmp_path / "open"


def found(host_id, project=None):
    return [finding.id for finding in inspect(host_id, project).findings]


def env_of(host_id):
    return inspect(host_id, None).targets["a"].env


def test_gemini_passes_on_a_secret_only_if_the_entry_names_it(monkeypatch):
    names = {"SHOP_REGION", "SHOP_API_KEY", "SHOP_TOKEN", "DATABASE_URL"}
    for name in names:
        monkeypatch.setenv(name, "x")
    write_entries("gemini", a=RUN | {"env": {"SHOP_TOKEN": "${SHOP_TOKEN}"}})
    assert names & env_of("gemini").keys() == {"SHOP_REGION", "SHOP_TOKEN"}


@pytest.mark.parametrize(("host_id", "entry"), [("gemini", RUN), ("goose", GOOSE)])
def test_a_variable_that_the_host_refuses(host_id, entry):
    write_entries(host_id, a=entry | {"env": {"PYTHONPATH": "/lib", "A": "1"}})
    assert found(host_id) == ["config-refused-variable"]
    assert env_of(host_id)["A"] == "1" and env_of(host_id).get("PYTHONPATH") != "/lib"


@pytest.mark.parametrize(
    ("host_id", "entry", "id"),
    [
        ("goose", {"cmd": "sh"}, "config-bad-entry"),
        ("zed", RUN | {"cwd": "/"}, "config-ignored-cwd"),
        ("vscode", RUN | {"envFile": "gone.env"}, "config-env-file"),
    ],
)
def test_a_mistake_that_only_some_hosts_mind(host_id, entry, id):
    write_entries(host_id, a=entry)
    assert found(host_id) == [id]


@pytest.mark.parametrize("host_id", ["vscode", "cursor"])
def test_an_env_file_is_read_and_needs_consent_if_the_folder_brings_it(host_id, folder):
    write(folder / ".env", "A=file\nB=file\n")
    write_entries(host_id, a=RUN | {"envFile": "${workspaceFolder}/.env", "env": {"B": "entry"}})
    assert {"A": "file", "B": "entry"}.items() <= env_of(host_id).items()
    [request] = inspect(host_id, None).requests
    assert "${workspaceFolder}/.env" in "".join(request.lines(Messages("check")))


@pytest.mark.parametrize(
    ("host_id", "file", "switch"),
    [
        ("claude-code", ".claude.json", '"projects": {"ROOT": {"disabledMcpServers": ["demo"]}}'),
        ("gemini", "settings.json", '"mcp": {"excluded": ["demo"]}'),
        ("gemini", "mcp-server-enablement.json", '"demo": {"enabled": false}'),
    ],
)
def test_a_switch_that_is_kept_apart_from_the_entry(host_id, file, switch, project):
    path = user_file(host_id).with_name(file)
    write(path, "{" + switch.replace("ROOT", project.root.as_posix()) + "}")
    register(host_id, project)
    assert found(host_id, project) == ["config-disabled"]
    write(path, '{"projects": [], "mcp": {"excluded": 1}, "demo": []}')
    register(host_id, project)
    assert "config-disabled" not in found(host_id, project)


def test_opencodes_other_files(folder, home, monkeypatch):
    monkeypatch.setenv("OPENCODE_CONFIG", str(home / "mine.json"))
    entry = {"type": "local", "command": ["sh"]}
    write_entries("opencode", home / "mine.json", named=entry)
    write_entries("opencode", home / ".opencode/opencode.json", home=entry)
    write_entries("opencode", folder / ".opencode/opencode.jsonc", here=entry)
    report = inspect("opencode", None)
    assert report.targets.keys() == {"named", "home", "here"}
    assert [request.name for request in report.requests] == ["here"]


def test_goose_can_be_moved(project, home, monkeypatch):
    monkeypatch.setenv("GOOSE_PATH_ROOT", str(home / "goose"))
    assert register("goose", project) == home / "goose/config/config.yaml"
