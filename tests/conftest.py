"""Every test runs under a scratch HOME, with the real package caches."""

import hashlib
import json
import os
import shutil
import signal
import subprocess
import tempfile
from pathlib import Path

import pytest
from filelock import FileLock
from hypothesis import settings

pytest.register_assert_rewrite("support")

from mcp_new import project as projects  # noqa: E402
from mcp_new import toolchains  # noqa: E402
from support import install, render, run  # noqa: E402

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


def pytest_configure(config):
    # A background job ignores Ctrl-C, and so would every process that a test starts.
    signal.signal(signal.SIGINT, signal.default_int_handler)
    if "MCP_NEW_TEST_SHARED" not in os.environ:  # The workers of pytest-xdist inherit it.
        shared = tempfile.mkdtemp(prefix="mcp-new-tests-")
        config.add_cleanup(lambda: shutil.rmtree(shared, ignore_errors=True))
        isolate(Path(shared).resolve())


def home_variables(home):
    folders = {"HOME": "", "USERPROFILE": "", "APPDATA": "Roaming", "LOCALAPPDATA": "Local"}
    return {name: str(home / (part and f"AppData/{part}")) for name, part in folders.items()}


def isolate(shared):
    real = Path.home()
    uv_cache = subprocess.check_output([toolchains.uv(), "cache", "dir"], text=True).strip()
    os.environ.setdefault("UV_CACHE_DIR", uv_cache)
    os.environ.setdefault("npm_config_cache", str(real / ".npm"))
    os.environ.setdefault("npm_config_userconfig", str(real / ".npmrc"))
    for name in list(os.environ):
        moves_a_config = ("XDG_", "GIT_CONFIG", "CODEX_HOME", "CLAUDE_CONFIG", "GEMINI_CLI_HOME")
        if name.startswith(moves_a_config) or name == "VIRTUAL_ENV":
            del os.environ[name]
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    home = shared / "home"
    home.mkdir()
    (home / ".gitconfig").write_text("[user]\nname = Test\nemail = test@example.com\n")
    os.environ.update(
        MCP_NEW_TEST_SHARED=str(shared),
        **home_variables(home),
        PATH=os.pathsep.join([str(Path(toolchains.uv()).parent), os.environ["PATH"]]),
        npm_config_prefer_offline="true",
        npm_config_update_notifier="false",
    )


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    report = yield
    if report.skipped and os.environ.get("MCP_NEW_NO_SKIPS"):
        report.outcome = "failed"
        report.longrepr = f"No test may skip in CI: {report.longrepr}"
    return report


@pytest.fixture(scope="session")
def anyio_backend():
    return "asyncio"


@pytest.fixture(params=["python", "typescript"])
def language(request):
    return request.param


@pytest.fixture(params=["2026-07-28", "legacy"])
def era(request):
    return request.param


@pytest.fixture
def home(tmp_path, monkeypatch):
    """A HOME of this test's own."""
    folder = tmp_path / "home"
    shutil.copytree(Path.home(), folder, ignore=lambda _, names: set(names) - {".gitconfig"})
    for name, value in home_variables(folder).items():
        monkeypatch.setenv(name, value)
    return folder


@pytest.fixture
def node24(monkeypatch):
    """Put Node 24 first on PATH: the one in MCP_NEW_NODE24, or the usual one if it is as new."""
    if folder := os.environ.get("MCP_NEW_NODE24"):
        monkeypatch.setenv("PATH", folder + os.pathsep + os.environ["PATH"])
    version = subprocess.check_output(["node", "--version"], text=True).strip()
    if int(version[1:].split(".")[0]) < 24:
        pytest.skip(f"needs Node 24, and this is {version}: set MCP_NEW_NODE24 to its bin folder")


@pytest.fixture(scope="session")
def shared_project():
    """An installed project that all tests with the same answers share. Do not change it."""

    def get(name="demo", **answers):
        key = hashlib.sha256(json.dumps([name, answers], sort_keys=True).encode()).hexdigest()[:12]
        folder = Path(os.environ["MCP_NEW_TEST_SHARED"]) / key
        with FileLock(f"{folder}.lock"):
            if not (folder / "ready").exists():
                shutil.rmtree(folder, ignore_errors=True)
                install(render(folder / name, **answers))
                (folder / "ready").touch()
        return projects.load(folder / name)

    return get


@pytest.fixture
def new_project(tmp_path):
    """An installed project of this test's own."""
    return lambda name="demo", **answers: install(render(tmp_path / name, **answers))


@pytest.fixture
def inspector(shared_project):
    """Download the pinned Inspector once: two npx processes that do so at once corrupt it."""
    from mcp_new.inspector import pinned

    marker = Path(os.environ["MCP_NEW_TEST_SHARED"]) / "inspector"
    pin = pinned(shared_project(language="python", starter="blank"))
    with FileLock(f"{marker}.lock"):
        if not marker.exists():
            run("npx", "-y", pin, "--cli", "--help")
            marker.touch()
    return pin
