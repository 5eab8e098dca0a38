"""Python projects, through uv."""

import json
import os
import re
import shutil
import sys
import tomllib
from collections.abc import Sequence
from pathlib import Path

from . import bytecode, shell
from .base import Toolchain
from .programs import run, uv


class Python(Toolchain):
    @property
    def manifest(self) -> Path:
        return self.project.root / "pyproject.toml"

    @property
    def lock_file(self) -> Path:
        workspace = run([uv(), "workspace", "dir"], self.project.root).stdout.strip()
        return Path(workspace or self.project.root) / "uv.lock"

    @property
    def server_file(self) -> Path:
        return self.program("python")

    def program(self, name: str) -> Path:
        """A program of the project's environment."""
        path = f"Scripts/{name}.exe" if os.name == "nt" else f"bin/{name}"
        return self.project.root / ".venv" / path

    def typed(self, task: str) -> str:
        words = {"install": ["sync"], "test": ["run", "pytest"]}[task]
        return shell.line(["uv" if shutil.which("uv") else uv(), *words])

    def is_installed(self) -> bool:
        if not self.program(self.project.slug).exists() or self.moved_from():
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

    def install_records(self) -> list[Path]:
        site = "Lib/site-packages" if os.name == "nt" else "lib/*/site-packages"
        return list(self.project.root.glob(f".venv/{site}/*.dist-info"))

    def _record(self, distribution: str) -> Path | None:
        """The .dist-info folder of an installed distribution."""
        name = re.sub(r"[-_.]+", "_", distribution).lower()
        for folder in self.install_records():
            if folder.name.partition("-")[0].lower().replace(".", "_") == name:
                return folder
        return None

    def install(self) -> None:
        # Windows would not let uv replace the project's script, and the source needs no install.
        keep = ["--no-install-project"] if _is_running(self.program(self.project.slug)) else []
        # `uv run` adds the tools later. After a move, their scripts may name the old folder.
        tools = "--reinstall" if self.moved_from() else "--no-dev"
        with bytecode.seeding(environment := self.project.root / ".venv"):
            if not os.path.lexists(environment):  # So that the project can be copied or renamed.
                self.uv("venv", "--relocatable", str(environment))
            self.uv("sync", tools, "--inexact", *keep)

    def format(self, files: Sequence[Path]) -> None:
        self.uv("run", "ruff", "format", *map(str, files))

    def uv(self, *args: str) -> None:
        """Run uv in the project."""
        # Naming the environment keeps it here when the project lies inside a uv workspace.
        environment = str(self.project.root / ".venv")
        # The Python that runs mcp-new will do, so uv need not download one or ask a shim.
        path = os.pathsep.join([str(Path(sys.executable).resolve().parent), *os.get_exec_path()])
        self._run("install_failed", [uv(), *args], UV_PROJECT_ENVIRONMENT=environment, PATH=path)

    def server_argv(self) -> list[str]:
        # Not the project's script: Windows would not let uv replace it while a host runs it.
        return [str(self.server_file), "-P", "-m", self.project.package]


def _is_running(program: Path) -> bool:
    try:
        program.open("r+b").close()
    except OSError:
        return program.exists()
    return False
