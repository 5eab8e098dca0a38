"""How to install, build and run a project, in each language."""

import json
import os
import re
import shlex
import shutil
import subprocess
import sys
from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from .project import Project


def shell_line(argv: Sequence[str | Path]) -> str:
    """A command as the user would type it on this system."""
    words = [str(word) for word in argv]
    return subprocess.list2cmdline(words) if os.name == "nt" else shlex.join(words)


def uv() -> str:
    """The uv that comes with mcp-new."""
    from uv import find_uv_bin

    return find_uv_bin()


def node_program(name: str, project: Project) -> str:
    """The path of node, npm or npx."""
    if path := shutil.which(name):
        return os.path.abspath(path)
    raise project.messages("project").failure("no_node", name=name)


@dataclass(frozen=True)
class Toolchain(ABC):
    project: Project

    @property
    @abstractmethod
    def manifest(self) -> Path: ...

    @abstractmethod
    def typed(self, task: str) -> str:
        """What the user types to `install` or to `test`."""

    @abstractmethod
    def is_installed(self) -> bool: ...

    @abstractmethod
    def install(self) -> None: ...

    @abstractmethod
    def server_argv(self) -> list[str]:
        """The command that starts the server. It needs neither PATH nor a current folder."""

    @abstractmethod
    def format(self, files: Sequence[Path]) -> None: ...

    def is_stale(self) -> bool:
        """Whether the server that would start is older than the source."""
        return False

    def build(self) -> None:  # noqa: B027 - only TypeScript has a build
        pass

    def prepare(self) -> None:
        """Install and build, where that has yet to be done."""
        if not self.is_installed():
            self.install()
        if self.is_stale():
            self.build()

    def _run(self, failure: str, argv: list[str], **env: str) -> None:
        inherited = {name: value for name, value in os.environ.items() if name != "VIRTUAL_ENV"}
        done = subprocess.run(
            argv,
            cwd=self.project.root,
            env=inherited | env,
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            encoding="utf-8",
            errors="replace",
        )
        if done.returncode:
            raise self.project.messages("project").failure(
                failure,
                output="\n".join(done.stdout.strip().splitlines()[-20:]),
                command=f"{shell_line(['cd', self.project.root])} && {self.typed('install')}",
            )


class Python(Toolchain):
    @property
    def manifest(self) -> Path:
        return self.project.root / "pyproject.toml"

    def typed(self, task: str) -> str:
        words = {"install": ["sync"], "test": ["run", "pytest"]}[task]
        return shell_line(["uv" if shutil.which("uv") else uv(), *words])

    def is_installed(self) -> bool:
        # A script names its environment, so in a moved or copied project it starts the old one.
        script = Path(self.server_argv()[0])
        return script.exists() and os.fsencode(self.project.root / ".venv") in script.read_bytes()

    def install(self) -> None:
        self._uv("sync", "--no-dev", "--inexact")  # `uv run` adds the tools on first use.

    def format(self, files: Sequence[Path]) -> None:
        self._uv("run", "ruff", "format", *map(str, files))

    def _uv(self, *args: str) -> None:
        # Naming the environment keeps it here when the project lies inside a uv workspace.
        environment = str(self.project.root / ".venv")
        # The Python that runs mcp-new will do, so uv need not download one or ask a shim.
        path = os.pathsep.join([str(Path(sys.executable).resolve().parent), *os.get_exec_path()])
        self._run("install_failed", [uv(), *args], UV_PROJECT_ENVIRONMENT=environment, PATH=path)

    def server_argv(self) -> list[str]:
        script = "Scripts/{}.exe" if os.name == "nt" else "bin/{}"
        return [str(self.project.root / ".venv" / script.format(self.project.slug))]


class TypeScript(Toolchain):
    @property
    def manifest(self) -> Path:
        return self.project.root / "package.json"

    def typed(self, task: str) -> str:
        return {"install": "npm install && npm run build", "test": "npm test"}[task]

    def is_installed(self) -> bool:
        return (self.project.root / "node_modules").is_dir()

    def install(self) -> None:
        self.require_node()
        flags = ["--include=dev", "--workspaces=false", "--no-audit", "--no-fund"]
        self._run("install_failed", [node_program("npm", self.project), "install", *flags])

    def format(self, files: Sequence[Path]) -> None:
        if not self.is_installed():
            self.install()
        biome = ["--no", "--", "biome", "format", "--write", *map(str, files)]
        self._run("install_failed", [node_program("npx", self.project), *biome])

    def require_node(self) -> None:
        """Fail if the Node on PATH is older than the manifest's `engines` allows."""
        try:
            engines = json.loads(self.manifest.read_bytes())["engines"]["node"]
        except (OSError, ValueError, KeyError):
            return  # npm explains a broken manifest better.
        argv = [node_program("node", self.project), "--version"]
        found = subprocess.run(argv, capture_output=True, text=True).stdout.strip()
        needed = re.fullmatch(r">=\s*([\d.]+)", engines)
        if needed and _numbers(found) < _numbers(needed[1]):
            command = f"{shell_line(['cd', self.project.root])} && {self.typed('install')}"
            raise self.project.messages("project").failure(
                "old_node", needed=needed[1], found=found, command=command
            )

    def is_stale(self) -> bool:
        bundle = self.project.root / "dist" / "main.js"
        if not bundle.exists():
            return True
        built = bundle.stat().st_mtime_ns
        inputs = [self.manifest, *self.project.root.glob("build.mjs"), self.project.source_dir]
        inputs += self.project.source_dir.rglob("*")
        return any(path.lstat().st_mtime_ns > built for path in inputs)

    def build(self) -> None:
        self._run("build_failed", [node_program("node", self.project), "build.mjs"])

    def server_argv(self) -> list[str]:
        return [node_program("node", self.project), str(self.project.root / "dist" / "main.js")]


def _numbers(version: str) -> list[int]:
    return [int(number) for number in re.findall(r"\d+", version)]


def of(project: Project) -> Toolchain:
    return Python(project) if project.language == "python" else TypeScript(project)
