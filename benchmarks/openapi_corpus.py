"""Try real OpenAPI descriptions: python benchmarks/openapi_corpus.py {compile,projects} FOLDER

docs/performance.md says what FOLDER holds. No request goes to any of these APIs.
"""

import argparse
import json
import os
import random
import re
import shutil
import subprocess
import sys
import tempfile
from collections import Counter
from pathlib import Path

from uv import find_uv_bin

from mcp_new.errors import Failure
from mcp_new.i18n import Messages
from mcp_new.openapi import revision
from mcp_new.openapi.code.tool import Tool
from mcp_new.openapi.records import Operation

LARGE = ["github.json", "stripe.yaml", "slack.json", "kubernetes.json"]
LARGE += ["digitalocean/DigitalOcean-public.v2.yaml"]
OTHERS = ["keycloak.json", "examples/[23].[01]/json/*.json", "examples/[23].[01]/yaml/*.yaml"]
SEED, SAMPLE = 14, 60
MCP_NEW = [sys.executable, "-m", "mcp_new"]


def directory(folder: Path) -> list[Path]:
    return sorted(path for path in folder.glob("directory/**/*.json") if path.name[0] != "_")


def read(spec: Path) -> revision.Revision:
    return revision.read(str(spec), spec.name, Messages("openapi"), server="demo")


def compile_all(folder: Path) -> None:
    """Compile every description, and write each operation's code in both languages."""
    specs = directory(folder) + [path for each in LARGE + OTHERS for path in folder.glob(each)]
    kept, skipped, refused = 0, Counter[str](), Counter[str]()
    for spec in specs:
        try:
            found = read(spec)
        except Failure as failure:
            refused[failure.cause] += 1
            continue
        operations = found.lock.operations
        assert len({each.name for each in operations}) == len(operations), spec
        for each in operations:
            assert is_valid(each), (spec, each.address)
        kept += len(operations)
        skipped.update(fault.key for fault in found.faults.values())
    share = kept / (kept + skipped.total())
    print(f"{len(specs)} descriptions, {kept} operations kept ({share:.3%})")
    print(f"Operations skipped: {dict(skipped)}\nDescriptions refused: {dict(refused)}")


def is_valid(operation: Operation) -> bool:
    names = [each.name for each in operation.inputs]
    tool = Tool(operation)
    code = tool.python
    source = [*code.declarations, f"def {tool.file}(\n{code.parameters}\n):\n{code.request}"]
    compile("\n".join([*source, code.arguments, code.expected]), tool.file, "exec")
    return bool(
        re.fullmatch(r"[a-z0-9_]{1,53}", operation.name)
        and all(re.fullmatch(r"[\w.-]{1,64}", name, re.ASCII) for name in names)
        and len(set(names)) == len(names)
        and tool.typescript.input
    )


def projects(folder: Path, languages: list[str], only: slice) -> None:
    """Create a project from each of a sample, start it, and run its checks."""
    specs = directory(folder)
    random.Random(SEED).shuffle(specs)
    chosen = [folder / name for name in LARGE] + specs[:SAMPLE]
    with tempfile.TemporaryDirectory() as scratch:
        for spec in chosen[only]:
            for language in languages:
                outcome = project(spec, language, Path(scratch))
                print(f"{spec.relative_to(folder)} {language}: {outcome}", flush=True)


def project(spec: Path, language: str, scratch: Path) -> str:
    """Every project is made in one place, so that they can share what is installed there."""
    try:
        names = [each.name for each in read(spec).lock.operations]
    except Failure as failure:
        return failure.cause
    flags = ["--language", language, "--openapi", str(spec), "--writes"]
    if len(names) > 40:  # A catalog, and as many files beside it as hosts take.
        files = random.Random(SEED).sample(names, 36)
        flags += ["--catalog", *(f"--include={name}" for name in files)]
    root, installed = scratch / language / "demo", scratch / f"{language}-installed"
    shared = root / (".venv" if language == "python" else "node_modules")
    if shared.exists():
        shared.rename(installed)
    shutil.rmtree(root, ignore_errors=True)
    env = os.environ | {"MYPY_CACHE_DIR": str(scratch / "mypy"), "XDG_DATA_HOME": str(scratch)}
    env.pop("VIRTUAL_ENV", None)
    create = [*MCP_NEW, "create", str(root), *flags, "--no-install", "--no-git", "--yes"]
    subprocess.run(create, env=env, check=True, capture_output=True)
    if installed.exists():
        installed.rename(shared)
    if language == "python":
        checks = ["ruff check", "ruff format --diff", "mypy", "pytest -q"]
        commands = [[find_uv_bin(), "run", *each.split()] for each in checks]
    else:
        commands = [["npm", "install"]] * (not shared.exists())
        commands += [["npm", "run", "check"], ["npm", "test"]]
    for command in [*commands, [*MCP_NEW, "check", "--json"]]:
        done = subprocess.run(command, cwd=root, env=env, capture_output=True, text=True)
        if done.returncode:
            return f"FAILED {command[1:]}\n{(done.stdout + done.stderr)[-3000:]}"
    findings = json.loads(done.stdout)["findings"]
    return f"passed, with {len(findings)} findings" if findings else "passed"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("what", choices=["compile", "projects"])
    parser.add_argument("folder", type=Path)
    parser.add_argument("--language", action="append", choices=["python", "typescript"])
    parser.add_argument("--first", type=int, default=0, help="Skip this many projects.")
    options = parser.parse_args()
    if options.what == "compile":
        compile_all(options.folder.resolve())
    else:
        languages = options.language or ["python", "typescript"]
        projects(options.folder.resolve(), languages, slice(options.first, None))


if __name__ == "__main__":
    main()
