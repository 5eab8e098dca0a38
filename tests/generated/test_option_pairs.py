"""Every pair of options renders a project that its formatter and linter accept as it is."""

import itertools
import json
import re
import sys
import tomllib

import pytest

from support import files, render, run

OPTIONS = {
    "language": ["python", "typescript"],
    "starter": ["blank", "notes", "database", "dev-tools", "api"],
    "components": ["tools", "resources", "prompts", "tools,resources,prompts"],
    "serving": ["stdio,none", "http,none", "http,token", "http,oauth"],
    "locale": ["en", "es"],
    "name": ["a", "A rather long name for a small MCP server"[:40]],
    "docker": [False, True],
    "ci": [False, True],
    "publish": [False, True],
}


def pairwise(options):
    """A few combinations that between them hold every pair of values."""
    rows = [tuple(zip(options, row, strict=True)) for row in itertools.product(*options.values())]
    pairs = {row: set(itertools.combinations(row, 2)) for row in rows}
    missing = set().union(*pairs.values())
    while missing:
        best = max(rows, key=lambda row: len(pairs[row] & missing))
        missing -= pairs[best]
        yield dict(best)


# Each language has its own templates, so each gets every pair of the other options.
ROWS = list(pairwise({key: OPTIONS[key] for key in OPTIONS if key != "language"}))


@pytest.mark.parametrize("row", ROWS, ids=lambda row: "-".join(str(v)[:9] for v in row.values()))
def test_renders_clean(tmp_path, shared_project, language, row):
    answers = dict(row, language=language, components=row["components"].split(","))
    answers["transport"], answers["auth"] = answers.pop("serving").split(",")
    project = render(tmp_path / answers.pop("name"), **answers)
    for name, content in files(project.root).items():
        assert content.endswith(b"\n") and not re.search(rb"{%|(?<!\$){{ ", content), name
    if language == "python":
        for command in (["check"], ["format", "--diff"]):
            run(sys.executable, "-m", "ruff", *command, cwd=project.root)
        assert_python_imports_are_declared_and_bounded(project)
    else:
        modules = shared_project(language=language, starter="blank").root / "node_modules"
        run(
            "node",
            modules / "@biomejs/biome/bin/biome",
            "ci",
            "--error-on-warnings",
            cwd=project.root,
        )
        assert_typescript_imports_are_declared_and_bounded(project)


def assert_python_imports_are_declared_and_bounded(project):
    manifest = tomllib.loads((project.root / "pyproject.toml").read_text("utf-8"))
    needs = manifest["project"]["dependencies"]
    tools = manifest["dependency-groups"]["dev"] + manifest["build-system"]["requires"]
    assert all("<" in requirement for requirement in needs + tools)
    modules = {"python-dotenv": "dotenv", "pyjwt": "jwt", "pyyaml": "yaml"}
    declared = {
        modules.get(name, name.replace("-", "_"))
        for name in (re.match(r"[\w-]+", n)[0] for n in needs)
    }
    source = "".join(path.read_text("utf-8") for path in project.source_dir.rglob("*.py"))
    imported = re.findall(r"^ *(?:import (\w+)[\w.]*$|from (\w+)[\w.]* import )", source, re.M)
    assert {a or b for a, b in imported} <= declared | sys.stdlib_module_names


def assert_typescript_imports_are_declared_and_bounded(project):
    manifest = json.loads((project.root / "package.json").read_bytes())
    declared = manifest.get("dependencies", {}) | manifest["devDependencies"]
    assert all(version[0] in "^~" for version in declared.values())
    source = "".join(path.read_text("utf-8") for path in project.root.rglob("*.ts"))
    assert set(re.findall(r'from "(?!\.|node:)((?:@[\w-]+/)?[\w-]+)', source)) <= declared.keys()
