"""Every test runs under a scratch HOME, with the real package caches."""

import os
import shutil
import signal
import subprocess
import tempfile
from pathlib import Path

import pytest
from hypothesis import settings

pytest.register_assert_rewrite("support")

from mcp_new import project as projects  # noqa: E402
from mcp_new import toolchains  # noqa: E402
from support import MODERN, install, render, run  # noqa: E402
from support.once import once  # noqa: E402

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")

DEFAULTS = {"language": "python", "starter": "blank", "locale": "en"}


def pytest_configure(config):
    # A background job ignores Ctrl-C, and so would every process that a test starts.
    signal.signal(signal.SIGINT, signal.default_int_handler)
    if "MCP_NEW_TEST_SHARED" not in os.environ:  # The workers of pytest-xdist inherit it.
        shared = tempfile.mkdtemp(prefix="mcp-new-tests-")
        config.add_cleanup(lambda: shutil.rmtree(shared, ignore_errors=True))
        isolate(Path(shared).resolve())


def pytest_collection_modifyitems(items):
    """The longest tests go first. At the end, the other worker would sit and wait for them."""
    items.sort(key=lambda item: item.path.name not in ("test_pack.py", "test_walk.py"))


def home_variables(home):
    folders = {"HOME": "", "USERPROFILE": "", "APPDATA": "Roaming", "LOCALAPPDATA": "Local"}
    return {name: str(home / (part and f"AppData/{part}")) for name, part in folders.items()}


def isolate(shared):
    real = Path.home()
    uv_cache = subprocess.check_output([toolchains.uv(), "cache", "dir"], text=True).strip()
    os.environ.setdefault("UV_CACHE_DIR", uv_cache)
    os.environ.setdefault("npm_config_cache", str(real / ".npm"))
    os.environ.setdefault("npm_config_userconfig", str(real / ".npmrc"))
    moves_a_config = ("XDG_", "GIT_CONFIG", "CODEX_", "CLAUDE_CONFIG", "GEMINI_CLI_", "COPILOT_")
    moves_a_config += ("GOOSE_PATH_ROOT", "OPENCODE_CONFIG")
    for name in [name for name in os.environ if name.startswith(moves_a_config)]:
        del os.environ[name]
    for name in ("LC_ALL", "MCP_TOKEN", "PYTHONDONTWRITEBYTECODE", "VIRTUAL_ENV"):
        os.environ.pop(name, None)
    home = shared / "home"
    home.mkdir()
    (home / ".gitconfig").write_text("[user]\nname = Test\nemail = test@example.com\n")
    os.environ.update(
        MCP_NEW_TEST_SHARED=str(shared),
        LC_MESSAGES="C",  # Tests expect English, whatever the terminal speaks.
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


@pytest.fixture(params=[MODERN, "legacy"])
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
def outside_any_project(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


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
        usual = DEFAULTS if name == "demo" else {}  # Another name may imply other defaults.
        key = ["project", name, usual | answers]
        folder = once(key, lambda folder: install(render(folder / name, **answers)))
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

    pin = pinned(shared_project())
    once("inspector", lambda _: run("npx", "-y", pin, "--cli", "--help"))
    return pin
