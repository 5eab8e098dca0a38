"""A scratch folder with mcp-new and its peers installed, and a way to race them."""

import json
import os
import re
import resource
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from functools import cached_property
from pathlib import Path

import psutil
from uv import find_uv_bin

REPOSITORY = Path(__file__).resolve().parents[1]
HEADER = ("Measure", "Ours", "Against", "Theirs", "Ratio", "Target")
Row = tuple[str, ...]

XMCP_FILES = {
    "package.json": json.dumps(
        {
            "name": "demo",
            "version": "0.1.0",
            "scripts": {"build": "xmcp build"},
            "dependencies": {"xmcp": "~1.1.3", "zod": "^4"},
            "devDependencies": {"@xmcp-dev/compiler": "~1.1.3", "typescript": "^5"},
        }
    ),
    "tsconfig.json": '{"compilerOptions": {"strict": true}, "include": ["src"]}',
    "src/tools/count_words.ts": """
import { z } from "zod";
export const schema = { text: z.string() };
export const outputSchema = { words: z.number(), characters: z.number() };
export const metadata = { name: "count_words", description: "Count words." };
export default async ({ text }: { text: string }) => ({
  structuredContent: { words: text.split(/\\s+/).length, characters: text.length },
});
""",
}


def row(measure: str, ours: float, peer: str, theirs: float, target: str, unit: str = "ms") -> Row:
    figures = (f"{ours:,.0f} {unit}", peer, f"{theirs:,.0f} {unit}", f"{ours / theirs:.2f}")
    return (measure, *figures, target)


def now() -> float:
    return time.perf_counter() * 1000


def timed(action: Callable[[], object], clock: Callable[[], float] = now) -> float:
    began = clock()
    action()
    return clock() - began


class Workbench:
    def __init__(self, folder: Path, rounds: int, cpu: bool = False) -> None:
        self.cpu = cpu
        self.folder, self.rounds, self.uv = folder, rounds, find_uv_bin()
        self.work = folder / "work"
        shutil.rmtree(self.work, ignore_errors=True)
        (self.work / "home").mkdir(parents=True)
        cache = subprocess.check_output([self.uv, "cache", "dir"], text=True).strip()
        caches = {
            "UV_CACHE_DIR": cache,
            "npm_config_cache": str(Path.home() / ".npm"),
            "npm_config_userconfig": str(Path.home() / ".npmrc"),
        }
        self.env = caches | dict(os.environ, HOME=str(self.work / "home"), DO_NOT_TRACK="1")
        self.env |= {"XMCP_TELEMETRY_DISABLED": "true", "FASTMCP_CHECK_FOR_UPDATES": "off"}
        for name in ("PYTHONDONTWRITEBYTECODE", "VIRTUAL_ENV", "XDG_CONFIG_HOME", "XDG_CACHE_HOME"):
            self.env.pop(name, None)
        self.built = self.run("git", "rev-parse", "HEAD", cwd=REPOSITORY).strip()
        self.ours = self._python_tool(self.work / "ours", str(REPOSITORY)) / "mcp-new"

    def run(self, *argv: str | Path, cwd: Path | None = None, status: int = 0) -> str:
        done = subprocess.run(
            argv, cwd=cwd or self.work, env=self.env, input="", capture_output=True, text=True
        )
        if done.returncode != status:
            sys.exit(f"{argv} failed:\n{done.stdout}\n{done.stderr}")
        return done.stdout

    def clock(self, running: int = 0) -> float:
        """Milliseconds of real time, or of CPU: that of ended programs and of a running one."""
        if not self.cpu:
            return now()
        alive = [top := psutil.Process(running), *top.children(True)] if running else []
        ended = sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2])
        return (ended + sum(sum(each.cpu_times()[:4]) for each in alive)) * 1000

    def timed(self, action: Callable[[], object]) -> float:
        return timed(action, self.clock)

    def race(self, *runners: Callable[[], float], rounds: int = 0) -> list[float]:
        """Each runner's median. They take turns, after one round that only warms the caches."""
        results = [[runner() for runner in runners] for _ in range((rounds or self.rounds) + 1)]
        return [statistics.median(column) for column in zip(*results[1:], strict=True)]

    def fresh(self) -> Path:
        return Path(tempfile.mkdtemp(dir=self.work))

    def project(self, *flags: str) -> Path:
        folder = self.fresh()
        self.run(self.ours, "create", "demo", *flags, cwd=folder)
        return folder / "demo"

    def commit(self, project: Path) -> None:
        self.run("git", "add", "--all", cwd=project)
        self.run("git", "-c", "user.name=a", "-c", "user.email=a@b", "commit", "-m.", cwd=project)

    def put_behind(self, project: Path) -> Path:
        """Make a project record the template version before the last one."""
        changes = ["git", "rev-list", "-2", self.built, "--", "copier.yml", "template"]
        older = self.run(*changes, cwd=REPOSITORY).split()[1]
        answers = project / ".copier-answers.yml"
        answers.write_text(re.sub(r"(?m)^_commit: .*", f"_commit: '{older}'", answers.read_text()))
        self.commit(project)
        return project

    def with_tools(self, project: Path, count: int) -> Path:
        """Grow a blank project to `count` tools, each a copy of its example."""
        [example] = project.glob("src/**/tools/count_words.*")
        for name in (f"count_{number}" for number in range(1, count)):
            example.with_stem(name).write_text(example.read_text().replace("count_words", name))
            if example.suffix == ".ts":
                with example.with_stem("index").open("a") as index:
                    index.write(f'export * as {name} from "./{name}.ts";\n')
        if example.suffix == ".ts":
            self.run("node", "build.mjs", cwd=project)
        return project

    @cached_property
    def create_mcp(self) -> Path:
        return self._python_tool(self.folder / "create-mcp", "create-mcp==0.2.0") / "create-mcp"

    @cached_property
    def fastmcp(self) -> Path:
        return self._python_tool(self.folder / "fastmcp", "fastmcp~=4.2.12") / "fastmcp"

    @cached_property
    def create_server(self) -> Path:
        folder = self.folder / "create-server"
        if not folder.exists():
            self.run(
                "npm", "install", "--prefix", folder, "@modelcontextprotocol/create-server@0.3.1"
            )
        return folder / "node_modules/.bin/create-mcp-server"

    def create_mcp_project(self) -> Path:
        folder = self.fresh()
        flags = ["-t", "stdio", "--yes", "--no-install", "--no-git", "--no-precommit"]
        self.run(self.create_mcp, "demo", *flags, cwd=folder)
        self.run(self.uv, "sync", cwd=folder / "demo")
        return folder / "demo"

    def create_server_project(self) -> Path:
        folder = self.fresh()
        self.run(self.create_server, "demo", "-n", "demo", "-d", "demo", cwd=folder)
        self.run("npm", "install", cwd=folder / "demo")  # Its prepare script builds it.
        return folder / "demo"

    def xmcp_project(self, port: int = 0, tools: int = 1) -> Path:
        """Writing the project costs xmcp nothing here, unlike a scaffolder's run."""
        folder = self.fresh()
        serve = {"http": {"host": "127.0.0.1", "port": port}} if port else {"stdio": True}
        config = serve | {"paths": {"tools": "src/tools", "prompts": False, "resources": False}}
        files = XMCP_FILES | {"xmcp.config.ts": f"export default {json.dumps(config)};"}
        example = files["src/tools/count_words.ts"]
        for name in (f"count_{number}" for number in range(1, tools)):
            files[f"src/tools/{name}.ts"] = example.replace("count_words", name)
        for name, text in files.items():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            (folder / name).write_text(text)
        self.run("npm", "install", cwd=folder)
        self.run("npm", "run", "build", cwd=folder)
        return folder

    def _python_tool(self, folder: Path, requirement: str) -> Path:
        if not folder.exists():
            self.run(self.uv, "venv", "--python", sys.executable, folder)
            install = ["install", "--refresh-package", "mcp-new"]  # No bytecode, like `uv tool`.
            self.run(self.uv, "pip", *install, "--python", folder, requirement)
        return folder / "bin"
