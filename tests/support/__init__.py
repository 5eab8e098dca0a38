"""What the tests share: running commands, making projects and connecting to them."""

import json
import os
import shutil
import subprocess
import sys
import time
from contextlib import asynccontextmanager, suppress
from pathlib import Path

import psutil
import pytest
from mcp import Client, StdioServerParameters

from mcp_new import toolchains
from mcp_new.scaffold.create import create
from mcp_new.toolchains import npm_lock

from .once import once, shared_folder

REPOSITORY = Path(__file__).resolve().parents[2]
MCP_NEW = [sys.executable, "-m", "mcp_new"]
MODERN = "2026-07-28"


def run(*argv, cwd=None, env=None, status=0, input="", timeout=300):
    """Run a command with `env` added, and require its exit status (None for any)."""
    program = shutil.which(str(argv[0]), path=(env or {}).get("PATH")) or argv[0]
    done = subprocess.run(
        [program, *map(str, argv[1:])],
        cwd=cwd,
        env=os.environ | {name: str(value) for name, value in (env or {}).items()},
        input=input,
        capture_output=True,
        encoding="utf-8",
        errors="replace",
        timeout=timeout,
    )
    assert status in (None, done.returncode), f"{argv}\n{done.stdout}\n{done.stderr}"
    return done


def cli(*args, **options):
    """Run `mcp-new` as a user would."""
    return run(*MCP_NEW, *args, **options)


def need(program):
    """The path of a program that some machines lack. A skip here fails in CI."""
    return shutil.which(program) or pytest.skip(f"needs {program} on PATH")


def wait_until(condition, seconds=30):
    """The condition's first true value."""
    deadline = time.monotonic() + seconds
    while not (value := condition()):
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.02)
    return value


def is_gone(process):
    """Whether a process, or the one with this id, has ended."""
    with suppress(psutil.NoSuchProcess):
        process = psutil.Process(process) if isinstance(process, int) else process
        return process.status() == psutil.STATUS_ZOMBIE
    return True


def render(path, **answers):
    """A project's files, without an install or a repository."""
    return create(Path(path), answers)


def install(project):
    """Install and build."""
    toolchain = toolchains.of(project)
    if project.language == "python":
        toolchain.install()
    else:
        _link_packages(project.root / "node_modules", json.loads(toolchain.manifest.read_bytes()))
        toolchain.build()
    return project


def _link_packages(modules, manifest):
    """Link just the packages that a manifest names, from one install that has every feature's."""
    own, every = (
        each.get("dependencies", {}) | each["devDependencies"]
        for each in (manifest, json.loads(npm_lock.SHIPPED.read_bytes())["packages"][""])
    )

    def download(folder):
        (folder / "package.json").write_text(json.dumps({"dependencies": every | own}))
        run("npm", "install", "--no-audit", "--ignore-scripts", cwd=folder)

    shared = once(["node_modules", every | own], download) / "node_modules"
    if modules.exists():
        shutil.rmtree(modules)
    for name in [".bin", *own]:
        (modules / name).parent.mkdir(parents=True, exist_ok=True)
        (modules / name).symlink_to(shared / name, target_is_directory=True)


def own_tests(project, *paths, **options):
    """Run the project's tests, as its README says."""
    command = ["uv", "run", "pytest"] if project.language == "python" else ["npm", "test", "--"]
    return run(*command, *paths, cwd=project.root, **options)


def own_checks(project):
    """Run the tests, linter, formatter and type check that the project's README names."""
    own_tests(project)
    if project.language == "typescript":
        run("npm", "run", "check", "--", cwd=project.root)
        return
    cache = shared_folder() / f"mypy-{os.getpid()}"
    for command in ("ruff check", "ruff format --check", "mypy"):
        run("uv", "run", *command.split(), cwd=project.root, env={"MYPY_CACHE_DIR": cache})


@asynccontextmanager
async def connect(project, era=MODERN, env=None, **options):
    """The official client, on the project's real process over stdio, started in another folder."""
    program, *args = toolchains.of(project).server_argv()
    settings = {"MCP_TRANSPORT": "stdio"} | {k: str(v) for k, v in (env or {}).items()}
    server = StdioServerParameters(command=program, args=args, env=settings, cwd=Path.home())
    async with Client(server, mode=era, read_timeout_seconds=60, **options) as client:
        yield client


def files(root):
    """The content of each file that a project's author would commit, by relative path."""
    found = {}
    for folder, folders, names in os.walk(root):
        skip = {".git", ".venv", "node_modules", "dist", "__pycache__"}
        folders[:] = [name for name in folders if name not in skip and not name.endswith("_cache")]
        for name in set(names) - {"uv.lock", "package-lock.json"}:
            path = Path(folder, name)
            found[path.relative_to(root).as_posix()] = path.read_bytes()
    return found


def commit_all(root, message="work"):
    if not (Path(root) / ".git").exists():
        run("git", "init", "--quiet", "--initial-branch=main", cwd=root)
    run("git", "add", "--all", cwd=root)
    run("git", "commit", "--quiet", "--allow-empty", "-m", message, cwd=root)
    return run("git", "rev-parse", "HEAD", cwd=root).stdout.strip()
