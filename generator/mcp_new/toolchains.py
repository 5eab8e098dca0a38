"""How to install, build and run a project, in each language."""

import json
import os
import re
import shlex
import shutil
import subprocess
import sys
import tomllib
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
    def is_installed(self) -> bool:
        """Whether every dependency that the manifest names is there."""

    @abstractmethod
    def install(self) -> None: ...

    @abstractmethod
    def server_argv(self) -> list[str]:
        """The command that starts the server. It needs neither PATH nor a current folder."""

    @abstractmethod
    def format(self, files: Sequence[Path]) -> None: ...

    def moved_from(self) -> Path | None:
        """The folder whose code would still run, after the project was copied or moved."""
        return None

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

    def _finish(self) -> str:
        return f"{shell_line(['cd', self.project.root])} && {self.typed('install')}"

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
                command=self._finish(),
            )


class Python(Toolchain):
    @property
    def manifest(self) -> Path:
        return self.project.root / "pyproject.toml"

    def typed(self, task: str) -> str:
        words = {"install": ["sync"], "test": ["run", "pytest"]}[task]
        return shell_line(["uv" if shutil.which("uv") else uv(), *words])

    def is_installed(self) -> bool:
        if not os.path.exists(self.server_argv()[0]) or self.moved_from():
            return False
        try:
            needs = tomllib.loads(self.manifest.read_text("utf-8-sig"))["project"]["dependencies"]
        except (OSError, ValueError, KeyError):
            return True  # uv explains a broken manifest better, when it is next run.
        # A requirement with a marker may be meant for another system.
        names = (re.split(r"[^\w.-]", need)[0] for need in needs if ";" not in need)
        return all(map(self._record, names))

    def moved_from(self) -> Path | None:
        folder = self._record(self.project.slug)
        if not (folder and (folder / "direct_url.json").exists()):
            return None
        url = json.loads((folder / "direct_url.json").read_bytes())["url"]
        if url == self.project.root.as_uri():
            return None
        from urllib.request import url2pathname

        origin = Path(url2pathname(url.removeprefix("file://")))
        return None if origin.exists() and origin.samefile(self.project.root) else origin

    def _record(self, distribution: str) -> Path | None:
        """The .dist-info folder of an installed distribution."""
        site = "Lib/site-packages" if os.name == "nt" else "lib/*/site-packages"
        name = re.sub(r"[-_.]+", "_", distribution).lower()
        for folder in self.project.root.glob(f".venv/{site}/*.dist-info"):
            if folder.name.partition("-")[0].lower().replace(".", "_") == name:
                return folder
        return None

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
        modules = self.project.root / "node_modules"
        names = [*self._declared("dependencies"), *self._declared("devDependencies")]
        return modules.is_dir() and all((modules / name).exists() for name in names)

    def _declared(self, section: str) -> dict[str, str]:
        try:
            return dict(json.loads(self.manifest.read_bytes())[section])
        except (OSError, ValueError, KeyError, TypeError):
            return {}  # npm explains a broken manifest better.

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
        engines = self._declared("engines").get("node", "")
        argv = [node_program("node", self.project), "--version"]
        found = subprocess.run(argv, capture_output=True, text=True).stdout.strip()
        needed = re.fullmatch(r">=\s*([\d.]+)", engines)
        if needed and _numbers(found) < _numbers(needed[1]):
            raise self.project.messages("project").failure(
                "old_node", needed=needed[1], found=found, command=self._finish()
            )

    def is_stale(self) -> bool:
        bundle = self.project.root / "dist" / "main.js"
        if not bundle.exists():
            return True
        built = bundle.stat().st_mtime_ns
        inputs = [self.manifest, *self.project.root.glob("build.mjs"), self.project.source_dir]
        inputs += self.project.root.glob("node_modules/.package-lock.json")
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
