"""How long mcp-new's commands take."""

import itertools
import re
import shutil
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path

from wire import argv_of, listed
from workbench import HEADER, REPOSITORY, Row, Workbench, row, timed


def create(bench: Workbench) -> Iterator[Row]:
    def ours(language: str) -> float:  # `create` ends by starting the server and listing it.
        return timed(lambda: bench.project("--language", language, "--no-git"))

    def peer(make: Callable[[], Path]) -> float:
        return timed(lambda: _first_list(bench, make()))

    yield HEADER
    measure = "Command to first `tools/list`, {}"
    python, create_mcp = bench.race(
        partial(ours, "python"), partial(peer, bench.create_mcp_project)
    )
    yield row(measure.format("Python"), python, "create-mcp", create_mcp, "≤ 0.5")
    typescript, xmcp, official = bench.race(
        partial(ours, "typescript"),
        partial(peer, bench.xmcp_project),
        partial(peer, bench.create_server_project),
    )
    yield row(measure.format("TypeScript"), typescript, "xmcp", xmcp, "≤ 0.5")
    yield row("The same", typescript, "create-server", official, "< 1")


def cli(bench: Workbench) -> Iterator[Row]:
    def command(*argv: str | Path, cwd: Path | None = None) -> Callable[[], float]:
        return lambda: timed(lambda: bench.run(*argv, cwd=cwd))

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
        lambda: timed(lambda: bench.project("--no-install", "--no-git")),
        add(bench.project()),
        add(bench.project("--language", "typescript")),
    )
    yield row("`create --no-install --no-git`", render, "`import copier`", floor, "≤ 1.5")
    yield row("`add`, Python", python, "`import copier`", floor, "≤ 1.5")
    yield row("`add`, TypeScript, with its build", typescript, "`import copier`", floor, "≤ 1.5")

    base, python, typescript = bench.race(
        lambda: timed(lambda: bench.project("--no-install")),
        update(_behind(bench, "python")),
        update(_behind(bench, "typescript")),
    )
    yield row("`update`, Python", python, "`create --no-install`", base, "≤ 3")
    yield row("`update`, TypeScript", typescript, "`create --no-install`", base, "≤ 3")


def _behind(bench: Workbench, language: str) -> Path:
    """An installed project that records the template version before the last one."""
    project = bench.project("--language", language)
    paths = ["copier.yml", "template"]
    older = bench.run("git", "rev-list", "-2", "HEAD", "--", *paths, cwd=REPOSITORY).split()[1]
    answers = project / ".copier-answers.yml"
    saved = answers.read_text()
    answers.write_text(re.sub(r"(?m)^_commit: .*", f"_commit: '{older}'", saved))
    bench.run("git", "-c", "user.name=a", "-c", "user.email=a@b", "commit", "-am.", cwd=project)
    return project


def everyday(bench: Workbench) -> Iterator[Row]:
    def ours(folder: Path, *args: str, status: int = 0) -> Callable[[], float]:
        return lambda: timed(lambda: bench.run(bench.ours, *args, cwd=folder, status=status))

    def install(project: Path) -> float:
        shutil.rmtree(bench.work / "home/.cursor", ignore_errors=True)
        return ours(project, "install", "cursor")()

    def fastmcp(project: Path) -> float:
        server = " ".join(map(str, argv_of(project)))
        argv = ["call", "--command", server, "--target", "count_words"]
        argv += ["--input-json", '{"text": "a"}']
        return timed(lambda: bench.run(bench.fastmcp, *argv))

    yield ("Project", "`list`", "`call`", "`fastmcp call`", "`check`", "`install`")
    for language, count in itertools.product(("python", "typescript"), (1, 200)):
        project = bench.with_tools(bench.project("--language", language), count)
        times = bench.race(
            ours(project, "list"),
            ours(project, "call", "count_words", "text=a"),
            partial(fastmcp, project),
            ours(project, "check"),
            partial(install, project),
            rounds=3,
        )
        yield (f"{language}, tools: {count}", *(f"{time:,.0f} ms" for time in times))


def workshop(bench: Workbench) -> Iterator[Row]:
    def start(project: Path) -> float:
        return timed(lambda: _first_list(bench, project))

    def check(project: Path) -> float:
        progress = project / ".workshop/progress.json"
        before = progress.read_bytes()
        elapsed = timed(lambda: bench.run(bench.ours, "workshop", "check", cwd=project))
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
