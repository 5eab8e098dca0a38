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

_COPIED = ("src", "tests", "pyproject.toml", "package.json", "tsconfig.json")
# In a report of pytest's or of Node's: the test's name, the failed assertion and the difference.
_TELLING = re.compile(r"tests\S+: in |E   \w|✖ | +\w*Error| +[+-] ")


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
    _, failed, report = output.partition(marker)
    if process.returncode and not failed:  # They did not run, which catches no bug.
        raise Failure(output.strip())
    lines = [line for line in report.splitlines() if _TELLING.match(line)]
    text = "\n".join(lines) if failed else bench.t("tests_passed")
    return Answer(step["test"], text, error=bool(failed))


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
    return [str(toolchain.server_file), "-m", "pytest", *options]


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
