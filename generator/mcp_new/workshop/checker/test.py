"""Run one of the learner's test files in a copy of the project, perhaps with a bug planted."""

import os
import re
import shutil
import subprocess
import tempfile
from pathlib import Path

from ... import toolchains
from ...errors import Failure
from .. import commands, progress
from .answer import Answer, Step
from .bench import TIMEOUT, Bench
from .blame import blame

_COPIED = ("src", "tests", "pyproject.toml", "package.json", "tsconfig.json")
# In a report of pytest's or of Node's: the test's name, the failed assertion and the difference.
_TELLING = re.compile(r"tests\S+: in |E   \w|✖ | +\w*Error| +[+-] ")
# As Python's SDK logs a tool's error, and as scripts/client.ts prints it.
_TOOL_ERROR = re.compile(r"""Tool (?:'\S+' )?failed: ['"](.*)['"]""")


def perform(bench: Bench, step: Step) -> Answer:
    if not (bench.project.root / step["test"]).is_file():
        return Answer(step["test"], "", absent=True)
    if "tests" not in bench.kept:  # Start all the runs, so that they take the time of one.
        steps = [each for each in bench.steps.values() if "test" in each]
        argv = _runner(bench)
        bench.kept["tests"] = {id(each): _start(bench, each, argv) for each in steps}
        bench.build()
    process = bench.kept["tests"][id(step)]
    try:
        output = process.communicate(timeout=2 * TIMEOUT)[0].decode(errors="replace")
    except subprocess.TimeoutExpired:
        raise bench.t.failure("tests_hang", seconds=2 * TIMEOUT) from None
    marker = "= FAILURES =" if bench.project.language == "python" else "failing tests:"
    before, failed, report = output.partition(marker)
    if process.returncode and not failed:  # They did not run, which catches no bug.
        raise Failure(output.strip())
    if not failed:
        return Answer(step["test"], bench.t("tests_passed"))
    report, _, captured = report.partition("- Captured log call -")
    text = "\n".join(line for line in report.splitlines() if _TELLING.match(line))
    return Answer(step["test"], text, error=True, note=_tool_error(bench, captured or before))


def _tool_error(bench: Bench, log: str) -> str:
    """A failed assertion shows only that a result is missing. The server's log says why."""
    place, said = blame(bench.project, log)
    if not place:
        said = found[1].replace("\\n", "\n") if (found := _TOOL_ERROR.search(log)) else ""
    return said and bench.t("tests_got_error", text=said)


def _runner(bench: Bench) -> list[str]:
    project = bench.project
    toolchain = toolchains.of(project)
    if not toolchain.is_installed():
        toolchain.install()
    if project.language == "typescript":
        return [toolchains.node_program("node", project), "--import=tsx", "--test-reporter=spec"]
    scripts = toolchain.server_file.parent
    if not shutil.which("pytest", path=scripts):
        commands.add_test_tools(project)
    options = ["-qx", "--tb=short", "--color=no", "-p", "no:cacheprovider", "--disable-warnings"]
    return [str(toolchain.server_file), "-m", "pytest", "--log-level=INFO", *options]


def _start(bench: Bench, step: Step, argv: list[str]) -> subprocess.Popen[bytes]:
    # Inside the project, so that Node finds its node_modules.
    folder = tempfile.TemporaryDirectory(
        dir=progress.folder(bench.project), ignore_cleanup_errors=True
    )
    copy = Path(bench.stack.enter_context(folder))
    for name in _COPIED:
        source = bench.project.root / name
        if source.is_dir():
            shutil.copytree(source, copy / name, ignore=shutil.ignore_patterns("__pycache__", ".*"))
        elif source.exists():
            shutil.copy(source, copy / name)
    if (client := copy / "tests/client.ts").is_file():
        client.rename(client.with_name("own.client.ts"))
        shutil.copy(Path(__file__).with_name("scripts") / client.name, client)
    for part, name in step.get("plant", {}).items():
        (copy / name).write_bytes(bench.course.files(bench.lesson, part)[name].encode())
    process = subprocess.Popen(
        [*argv, step["test"]],
        cwd=copy,
        env=os.environ | {"PYTHONPATH": str(copy / "src"), "NO_COLOR": "1", "COLUMNS": "66"},
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
    )
    bench.stack.enter_context(process)
    bench.stack.callback(process.kill)
    return process
