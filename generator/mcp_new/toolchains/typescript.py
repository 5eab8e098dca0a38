"""TypeScript projects, through Node and the project's own package manager."""

import json
import re
from collections.abc import Sequence
from pathlib import Path

from . import npm_lock, package_manager, shell
from .base import Toolchain
from .programs import node_program, run


class TypeScript(Toolchain):
    @property
    def manifest(self) -> Path:
        return self.project.root / "package.json"

    @property
    def lock_file(self) -> Path:
        return package_manager.of(self.project.root).lock_file

    def typed(self, task: str) -> str:
        name = package_manager.of(self.project.root).name
        build = shell.line([name, "run", "build"])
        install = shell.chain(shell.line([name, "install"]), build)
        test = "bun run test" if name == "bun" else shell.line([name, "test"])  # Not Bun's own.
        return {"install": install, "build": build, "test": test}[task]

    def is_installed(self) -> bool:
        manager = package_manager.of(self.project.root)
        return bool(manager.find("")) and all(map(manager.find, self._dependencies()))

    def _dependencies(self) -> list[str]:
        return [*self._declared("dependencies"), *self._declared("devDependencies")]

    def _declared(self, section: str) -> dict[str, str]:
        found = package_manager.manifest(self.project.root).get(section)
        return found if isinstance(found, dict) else {}

    def install(self) -> None:
        self.require_node()
        manager = package_manager.of(self.project.root)
        argv = [node_program(manager.name, self.project), "install", *manager.install_flags]
        if not npm_lock.install(manager, argv):
            self._run("install_failed", argv)

    def format(self, files: Sequence[Path]) -> None:
        if not self.is_installed():
            self.install()
        if biome := package_manager.of(self.project.root).find("@biomejs/biome/bin/biome"):
            argv = [node_program("node", self.project), str(biome), "format", "--write"]
            self._run("install_failed", [*argv, *map(str, files)])

    def require_node(self) -> None:
        """Fail if the Node on PATH is older than the manifest's `engines` allows."""
        engines = self._declared("engines").get("node", "")
        argv = [node_program("node", self.project), "--version"]
        found = run(argv, self.project.root).stdout.strip()
        needed = re.fullmatch(r">=\s*([\d.]+)", engines)
        if needed and _numbers(found) < _numbers(needed[1]):
            raise self.project.messages("project").failure(
                "old_node", needed=needed[1], found=found, command=self._finish()
            )

    def is_stale(self) -> bool:
        try:
            built = self.server_file.stat().st_mtime_ns
            return any(path.lstat().st_mtime_ns > built for path in self._inputs())
        except (OSError, ValueError):  # There is no build, or a file that it read is gone.
            return True

    def _inputs(self) -> list[Path]:
        root, source = self.project.root, self.project.source_dir
        inputs = [self.manifest, *root.glob("build.mjs"), source, *source.rglob("*")]
        inputs += root.glob("node_modules/.package-lock.json")
        return inputs + [root / name for name in self._listed_inputs()]

    def _listed_inputs(self) -> list[str]:
        """What build.mjs says that it read, which includes a workspace's other packages."""
        listings = self.project.root.glob("dist/inputs.json")
        return [name for listing in listings for name in json.loads(listing.read_bytes())]

    def built_from(self) -> list[Path]:
        return [self.project.root / n for n in self._listed_inputs() if "node_modules/" not in n]

    def install_records(self) -> list[Path]:
        manager = package_manager.of(self.project.root)
        found = (manager.find(f"{name}/package.json") for name in self._dependencies())
        return [manager.lock_file, *filter(None, found)]

    def build(self) -> None:
        self._run("build_failed", [node_program("node", self.project), "build.mjs"])

    def server_argv(self) -> list[str]:
        return [node_program("node", self.project), str(self.server_file)]

    @property
    def server_file(self) -> Path:
        return self.project.root / "dist" / "main.js"


def _numbers(version: str) -> list[int]:
    return [int(number) for number in re.findall(r"\d+", version)]
