"""Every command's time and memory, on small and large inputs. Each is run once."""

import os
import shlex
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path

from openapi_github import NOWHERE, description
from reloading import editing
from workbench import Row, Workbench

LANGUAGES = ("python", "typescript")
Figures = Iterator[tuple[str, str]]


def tools(bench: Workbench) -> Iterator[Row]:
    counts = (1, 200, 2000)
    list(_everyday(bench, "python", 1))  # Only so that mcp-new's own modules are compiled.
    yield ("Command", *(f"Tools: {count:,}" for count in counts))
    for language in LANGUAGES:
        yield from _rows(language, [_everyday(bench, language, count) for count in counts])


def operations(bench: Workbench) -> Iterator[Row]:
    choices = {"One tag": "--include tag:issues", "A catalog": "--catalog", "All": "--include '*'"}
    yield ("Command, on GitHub's description", *choices)
    for language in LANGUAGES:
        yield from _rows(language, [_api(bench, language, each) for each in choices.values()])


def lessons(bench: Workbench) -> Iterator[Row]:
    yield ("Command", "Python", "TypeScript")
    yield from _rows("", [_workshop(bench, language) for language in LANGUAGES])


def _everyday(bench: Workbench, language: str, count: int) -> Figures:
    project = bench.with_tools(bench.project("--language", language), count)
    bench.run(bench.ours, "list", cwd=project)  # Python compiles the new files.
    bench.put_behind(project)
    for line in [
        *("update", "list", "call count_words text=a", "check"),
        *("install cursor", "check --host cursor", "uninstall cursor"),
        *("add tool convert a:int", "add app chart", "add setting REGION --default eu"),
    ]:
        yield f"`{line}`", _measure(bench, project, line)
    began = bench.clock()
    with editing(bench, [bench.ours, "dev"], project) as author:
        yield "`dev`, to its first answer", f"{bench.clock(author.process.pid) - began:,.0f} ms"
        yield "`dev`, from a save", f"{author.save():,.0f} ms, {author.megabytes():,.0f} MB in all"


def _api(bench: Workbench, language: str, choice: str) -> Figures:
    project = bench.project("--language", language)
    text, spec = description(bench).read_bytes(), project.parent / "api.json"
    spec.write_bytes(text)
    flags = f"{shlex.quote(str(spec))} --writes {choice}"
    create = f"create other --language {language} --no-install --openapi {flags}"
    yield "`create --openapi --no-install`", _measure(bench, project.parent, create)
    yield "`add openapi`", _measure(bench, project, f"add openapi {flags}")
    bench.commit(project)
    yield "`sync`, with no change", _measure(bench, project, "sync")
    spec.write_bytes(text.replace(b'"summary": "List ', b'"summary": "Show '))
    yield "`sync`, with new summaries", _measure(bench, project, "sync")
    assert bench.run("git", "status", "--porcelain", cwd=project)
    bench.put_behind(project)
    for line in ("update", "list", "check"):
        yield f"`{line}`", _measure(bench, project, line)


def _workshop(bench: Workbench, language: str) -> Figures:
    folder = bench.fresh()
    start = f"workshop start demo --language {language} --yes"
    yield "`workshop start`", _measure(bench, folder, start)
    for line in ("status", "hint", "goto 6", "solution --apply", "answers 2", "wire", "handout"):
        yield f"`workshop {line}`", _measure(bench, folder / "demo", f"workshop {line}")
    yield "`workshop doctor --quick`", _measure(bench, folder, "workshop doctor --quick")


def _rows(language: str, columns: list[Figures]) -> Iterator[Row]:
    figures = [dict(column) for column in columns]  # One after another: they share a HOME.
    for name in figures[0]:
        yield (f"{name}, {language}" if language else name, *(each[name] for each in figures))


def _measure(bench: Workbench, folder: Path, line: str) -> str:
    """Its time, and the peak memory of the largest among its processes."""
    argv, began = [bench.ours, *shlex.split(line)], bench.clock()
    with tempfile.TemporaryFile("w+") as log:
        streams = {"stdin": subprocess.DEVNULL, "stdout": log, "stderr": log}
        with subprocess.Popen(argv, cwd=folder, env=bench.env | NOWHERE, **streams) as process:
            _, status, usage = os.wait4(process.pid, 0)
        if status:
            log.seek(0)
            sys.exit(f"{line} failed:\n{log.read()[-3000:]}")
    return f"{bench.clock() - began:,.0f} ms, {usage.ru_maxrss / 1024:,.0f} MB"
