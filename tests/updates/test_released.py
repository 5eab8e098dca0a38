"""Projects that 0.1.0 made, and that people have worked in since, come along whole."""

import json
import re
from pathlib import Path

import pytest
from mcp import Client, StdioServerParameters

from mcp_new import project as projects
from mcp_new import toolchains
from support import commit_all, files, install, own_checks, own_tests, render, run
from support.edits import append, edit
from support.releases import RELEASED, copier, release
from support.workshop import miss

USERS = re.compile(r"(.*/)?(tools|resources|prompts|samples)/.*|.*/confirm\.(py|ts)")
EVERYTHING = ["--docker", "--ci", "--publish"]
# What is put into each file, and after which text. With none, it goes at the end.
EDITS = {
    "python": {
        "server.py": (
            'version=project["Version"],\n',
            '        website_url="https://example.com",\n',
        ),
        "settings.py": (
            "",
            '\n\ndef page_size() -> int:\n    return number("PAGE_SIZE", 20, 1, 100)\n',
        ),
    },
    "typescript": {
        "server.ts": ("version: project.version,\n", '  websiteUrl: "https://example.com",\n'),
        "settings.ts": ("", '\nexport const pageSize = () => number("PAGE_SIZE", 20, 1, 100);\n'),
    },
}


@pytest.fixture(scope="session")
def released():
    return release(RELEASED).tool


def work_in(project, released):
    released("add", "tool", "erase", "name:str", "--confirm", cwd=project.root)
    for name, (anchor, text) in EDITS[project.language].items():
        if anchor:
            edit(project.source_dir / name, anchor, anchor + text)
        else:
            append(project.source_dir / name, text)
    commit_all(project.root)


def update_both_ways(project, one, tmp_path, *flags):
    """Update the project with mcp-new, and a clone of it with Copier. They must come out alike."""
    before, twin = files(project.root), tmp_path / "twin"
    run("git", "clone", "--quiet", project.root, twin)
    one.tool("update", *flags, cwd=project.root)
    copier("update", "--defaults", cwd=twin)
    assert not run("git", "ls-files", "--unmerged", cwd=twin).stdout

    after = files(project.root)
    private = {name for name in after if name == ".env" or name.startswith(".workshop/")}
    assert files(twin) == {name: after[name] for name in after.keys() - private}
    kept = private | set(filter(USERS.fullmatch, before.keys() | after.keys()))
    assert {name: after.get(name) for name in kept} == {name: before.get(name) for name in kept}
    return projects.load(project.root)


def assert_equals_a_fresh_one_with_the_edits(project, tmp_path):
    answers = {key: value for key, value in project.answers.items() if key[0] != "_"}
    fresh, now = (
        {name: text for name, text in files(root).items() if not USERS.fullmatch(name)}
        for root in (render(tmp_path / "fresh" / project.slug, **answers).root, project.root)
    )
    for name, (_, text) in EDITS[project.language].items():
        path = (project.source_dir / name).relative_to(project.root).as_posix()
        assert text.encode() in now[path]
        now[path] = now[path].replace(text.encode(), b"")
    for name in (".env", projects.ANSWERS_FILE):
        fresh.pop(name, None), now.pop(name, None)
    assert now == fresh


@pytest.mark.parametrize(
    ("language", "starter", "flags"),
    [
        ("python", "blank", ["--auth", "oauth", *EVERYTHING]),
        ("python", "database", ["--auth", "token", "--locale", "es", *EVERYTHING]),
        ("python", "dev-tools", ["--transport", "http", *EVERYTHING]),
        ("python", "notes", ["--locale", "es"]),
        ("typescript", "blank", ["--locale", "es"]),
        ("typescript", "database", ["--auth", "oauth", *EVERYTHING]),
        ("typescript", "dev-tools", ["--auth", "token", "--locale", "es", *EVERYTHING]),
    ],
)
def test_its_work_stays_and_its_own_tests_pass(
    released, one, node24, tmp_path, language, starter, flags
):
    root = tmp_path / "demo"
    released("create", root, "--no-install", "--language", language, "--starter", starter, *flags)
    work_in(projects.load(root), released)
    project = update_both_ways(projects.load(root), one, tmp_path, "--no-install")
    assert_equals_a_fresh_one_with_the_edits(project, tmp_path)
    own_tests(install(project))


async def test_a_host_still_starts_it(released, one, tmp_path, home, language):
    root = tmp_path / "notes"
    released("create", root, "--language", language, "--auth", "token", *EVERYTHING)
    work_in(projects.load(root), released)
    released("install", "cursor", "--transport", "stdio", cwd=root)
    project = update_both_ways(projects.load(root), one, tmp_path)
    assert_equals_a_fresh_one_with_the_edits(project, tmp_path)

    entry = json.loads((home / ".cursor/mcp.json").read_bytes())["mcpServers"]["notes"]
    started = {key: entry[key] for key in ("command", "args", "env") if key in entry}
    async with Client(StdioServerParameters(**started, cwd=Path.home())) as client:
        assert "erase" in [tool.name for tool in (await client.list_tools()).tools]
        assert not (await client.call_tool("read_note", {"name": "welcome.md"})).is_error
    one.tool("install", "cursor", "--transport", "stdio", cwd=root)
    entry = json.loads((home / ".cursor/mcp.json").read_bytes())["mcpServers"]["notes"]
    assert entry["args"] == toolchains.of(project).server_argv()[1:]
    one.tool("add", "tool", "later", "amount:float", cwd=root)
    own_checks(project)
    one.tool("uninstall", "cursor", cwd=root)
    assert "notes" not in (home / ".cursor/mcp.json").read_text("utf-8")


def test_a_workshop_goes_on(released, one, tmp_path, language):
    root = tmp_path / ("notas" if language == "python" else "notes")
    released("workshop", "start", root, "--language", language, "--yes")
    released("workshop", "goto", "5", cwd=root)
    commit_all(root)
    update_both_ways(projects.load(root), one, tmp_path)
    assert [miss(root, number) for number in range(1, 5)] == [None] * 4
    one.tool("workshop", "check", cwd=root, status=1)
    one.tool("workshop", "solution", "--apply", cwd=root)
    one.tool("workshop", "check", cwd=root)
    progress = json.loads((root / ".workshop/progress.json").read_bytes())
    assert "prompt" in progress["done"][-1] and "tests" in progress["current"]


def test_plain_copier_knows_what_it_wrote(released, one, tmp_path):
    """Its answers file has no list of files."""
    root = tmp_path / "demo"
    released("create", root, "--no-install", "--transport", "http")
    append(root / ".git/info/exclude", "compose.yaml\n")
    (root / "compose.yaml").write_text("Mine.\n")
    before = files(root)
    one.tool("--version")
    refusal = copier("update", "--defaults", "-d", "docker=true", cwd=root, status=1).stderr
    assert "your own compose.yaml." in refusal and files(root) == before


@pytest.mark.parametrize("command", ["mcp-new", "copier"])
def test_an_edit_to_a_line_that_the_template_changed_is_a_marked_conflict(
    released, one, tmp_path, command
):
    root = tmp_path / "demo"
    released("create", root, "--no-install", "--language", "typescript")
    edit(root / "src/server.ts", "project.description", "project.description, openTelemetry: true")
    commit_all(root)
    if command == "mcp-new":
        one.tool("update", cwd=root, status=1)
    else:
        one.tool("--version")
        copier("update", "--defaults", cwd=root)
    unmerged = run("git", "diff", "--name-only", "--diff-filter=U", cwd=root).stdout
    yours = (root / "src/server.ts").read_text("utf-8").partition("<<<<<<<")[2]
    assert unmerged.split() == ["src/server.ts"] and "openTelemetry: true" in yours


def test_a_lifespan_that_the_user_had_already_is_not_lost(released, one, tmp_path):
    root = tmp_path / "demo"
    released("create", root, "--no-install")
    lifespan = root / "src/demo/lifespan.py"
    lifespan.write_text("POOL = []\n")
    commit_all(root)
    one.tool("--version")
    assert "src/demo/lifespan.py" in copier("update", "--defaults", cwd=root, status=1).stderr
    assert "CONFLICT    src/demo/lifespan.py" in one.tool("update", cwd=root, status=1).stdout
    assert all(text in lifespan.read_text("utf-8") for text in ("POOL = []", "class State"))
