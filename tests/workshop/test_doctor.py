import socket

import pytest
from typer.testing import CliRunner

from mcp_new.cli import app
from mcp_new.hosts import machine
from mcp_new.workshop import doctor, versions
from support import cli


@pytest.fixture
def ports(monkeypatch):
    """A port that this test holds, in place of the usual ones."""
    with socket.create_server(("127.0.0.1", 0)) as held:
        monkeypatch.setattr(doctor, "PORTS", {held.getsockname()[1]: "port_http"})
        yield


@pytest.mark.parametrize(
    ("system", "words"),
    [("linux", "apt install"), ("macos", "xcode-select"), ("windows", "winget")],
)
def test_a_bare_laptop_gets_its_own_systems_remedies(monkeypatch, ports, system, words):
    monkeypatch.setenv("PATH", "")
    monkeypatch.setattr(machine, "system", lambda: system)
    git, node, _, port = doctor.examine(["typescript"], "en")
    assert (git.severity, node.severity, port.severity) == ("error", "error", "warning")
    assert words in git.remedy
    assert node.remedy and port.remedy


@pytest.mark.parametrize(
    ("language", "found", "level"),
    [
        ("typescript", "18.20.0", "error"),
        ("typescript", "20.20.2", "warning"),
        ("typescript", "24.16.0", "ok"),
        ("python", "20.20.2", "ok"),
        ("python", "", "warning"),
    ],
)
def test_what_each_node_is_good_for(monkeypatch, ports, language, found, level):
    monkeypatch.setattr(versions, "of", lambda program: found)
    assert list(doctor.examine([language], "es"))[1].severity == level


@pytest.mark.parametrize(("lang", "words"), [("es_MX.UTF-8", "MB libres"), ("fr_FR", "MB free")])
def test_it_speaks_the_terminals_language(monkeypatch, ports, lang, words):
    monkeypatch.setenv("LC_ALL", lang)
    assert words in CliRunner().invoke(app.build(), ["workshop", "doctor", "--quick"]).stdout


def test_a_rehearsal_starts_a_server_and_leaves_nothing(tmp_path, inspector):
    shown = cli("workshop", "doctor", "--language", "python", cwd=tmp_path).stdout
    assert "✓ A python project installs" in shown
    assert "✓ The Inspector" in shown
    assert not list(tmp_path.iterdir())


def test_a_failed_install_is_an_error_with_a_remedy(tmp_path):
    empty = {"UV_OFFLINE": "1", "UV_CACHE_DIR": tmp_path / "uv"}
    empty |= {"npm_config_offline": "true", "npm_config_cache": tmp_path / "npm"}
    done = cli("workshop", "doctor", "--language", "python", cwd=tmp_path, env=empty, status=1)
    assert "workshop pack" in done.stdout
    assert "not ready" in done.stdout
