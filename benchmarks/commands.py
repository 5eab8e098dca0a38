"""How long mcp-new's commands take."""

import itertools
import shutil
from collections.abc import Callable, Iterator
from contextlib import contextmanager, nullcontext
from functools import partial
from pathlib import Path

from wire import argv_of, listed
from workbench import HEADER, Row, Workbench, row


def create(bench: Workbench, *, cold: bool = False) -> Iterator[Row]:
    def runner(action: Callable[[], object]) -> Callable[[], float]:
        def once() -> float:
            with _as_a_newcomer(bench) if cold else nullcontext():
                return bench.timed(action)

        return once

    def ours(language: str) -> Callable[[], float]:  # `create` ends by listing the server.
        return runner(lambda: bench.project("--language", language, "--no-git"))

    def peer(make: Callable[[], Path]) -> Callable[[], float]:
        return runner(lambda: _first_list(bench, make()))

    yield HEADER
    measure, rounds = "Command to first `tools/list`, {}", 3 if cold else 0
    half, less = ("", "") if cold else ("≤ 0.5", "< 1")
    python, create_mcp = bench.race(ours("python"), peer(bench.create_mcp_project), rounds=rounds)
    yield row(measure.format("Python"), python, "create-mcp", create_mcp, half)
    peers = map(peer, [bench.xmcp_project, bench.create_server_project])
    typescript, xmcp, official = bench.race(ours("typescript"), *peers, rounds=rounds)
    yield row(measure.format("TypeScript"), typescript, "xmcp", xmcp, half)
    yield row("The same", typescript, "create-server", official, less)


@contextmanager
def _as_a_newcomer(bench: Workbench) -> Iterator[None]:
    """Empty caches for uv and npm, and no bytecode in the Python scaffolders themselves."""
    for tool in (bench.ours, bench.create_mcp):
        for folder in list(tool.parents[1].rglob("__pycache__")):
            shutil.rmtree(folder)
    warm, empty = bench.env, bench.fresh()
    bench.env = warm | {"UV_CACHE_DIR": str(empty / "uv"), "npm_config_cache": str(empty / "npm")}
    try:
        yield
    finally:
        bench.env = warm
        shutil.rmtree(empty)


def cli(bench: Workbench) -> Iterator[Row]:
    def command(*argv: str | Path, cwd: Path | None = None) -> Callable[[], float]:
        return lambda: bench.timed(lambda: bench.run(*argv, cwd=cwd))

    def add(project: Path) -> Callable[[], float]:
        names = (f"tool_{number}" for number in itertools.count())
        return lambda: command(bench.ours, "add", "tool", next(names), "a:int", cwd=project)()

    def update(project: Path, *flags: str) -> Callable[[], float]:
        def once() -> float:
            elapsed = command(bench.ours, "update", *flags, cwd=project)()
            assert bench.run("git", "status", "--porcelain", cwd=project)
            bench.run("git", "reset", "--hard", cwd=project)
            return elapsed

        return once

    yield HEADER
    peer, version, usage = bench.race(
        command(bench.create_mcp, "--help"),
        command(bench.ours, "--version"),
        command(bench.ours, "--help"),
        rounds=3 * bench.rounds,
    )
    yield row("`--version`", version, "`create-mcp --help`", peer, "≤ 0.5")
    yield row("`--help`", usage, "`create-mcp --help`", peer, "< 1")

    floor, render, python, typescript = bench.race(
        command(bench.ours.with_name("python"), "-c", "import copier"),
        lambda: bench.timed(lambda: bench.project("--no-install", "--no-git")),
        add(bench.project()),
        add(bench.project("--language", "typescript")),
    )
    yield row("`create --no-install --no-git`", render, "`import copier`", floor, "≤ 1.5")
    yield row("`add`, Python", python, "`import copier`", floor, "≤ 1.5")
    yield row("`add`, TypeScript, with its build", typescript, "`import copier`", floor, "≤ 1.5")

    base, python, typescript = bench.race(
        lambda: bench.timed(lambda: bench.project("--no-install")),
        update(bench.put_behind(bench.project())),
        update(bench.put_behind(bench.project("--language", "typescript"))),
    )
    yield row("`update`, Python", python, "`create --no-install`", base, "≤ 3")
    yield row("`update`, TypeScript", typescript, "`create --no-install`", base, "≤ 3")


def call(bench: Workbench) -> Iterator[Row]:
    def ours(project: Path) -> float:
        return bench.timed(
            lambda: bench.run(bench.ours, "call", "count_words", "text=a", cwd=project)
        )

    def fastmcp(project: Path) -> float:
        server = " ".join(map(str, argv_of(project)))
        argv = ["call", "--command", server, "--target", "count_words"]
        argv += ["--input-json", '{"text": "a"}']
        return bench.timed(lambda: bench.run(bench.fastmcp, *argv))

    yield HEADER
    for language, count in itertools.product(("Python", "TypeScript"), (1, 200)):
        project = bench.with_tools(bench.project("--language", language.lower()), count)
        mine, theirs = bench.race(partial(ours, project), partial(fastmcp, project))
        yield row(f"`call`, {language}, tools: {count}", mine, "`fastmcp call`", theirs, "≤ 0.33")


def workshop(bench: Workbench) -> Iterator[Row]:
    def start(project: Path) -> float:
        return bench.timed(lambda: _first_list(bench, project))

    def check(project: Path) -> float:
        progress = project / ".workshop/progress.json"
        before = progress.read_bytes()
        elapsed = bench.timed(lambda: bench.run(bench.ours, "workshop", "check", cwd=project))
        progress.write_bytes(before)  # Stay on the same lesson.
        return elapsed

    yield ("`workshop check`", "Time", "Limit: twice the start, plus a second")
    for language in ("python", "typescript"):
        project = bench.fresh() / "demo"
        bench.run(bench.ours, "workshop", "start", project, "--language", language, "--yes")
        for lesson in ("3", "6"):
            for step in (["goto", lesson], ["solution", "--apply"]):
                bench.run(bench.ours, "workshop", *step, cwd=project)
            taken, started = bench.race(partial(check, project), partial(start, project), rounds=3)
            yield (
                f"{language}, lesson {lesson}",
                f"{taken:,.0f} ms",
                f"{2 * started + 1000:,.0f} ms",
            )


def _first_list(bench: Workbench, project: Path) -> None:
    with listed(argv_of(project), bench.env):
        pass
