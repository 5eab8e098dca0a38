"""Create with one real version, edit as a user would, and update with the next."""

import shutil

import pytest

from mcp_new import project as projects
from support import REPOSITORY, commit_all, connect, files, install, run
from support.edits import append, edit
from support.once import once
from support.releases import copier

USERS = ("tools/", "resources/", "prompts/", "samples/", "lifespan.")


def make(tool, folder, *flags):
    """A copy of what `create` gives. test_routes.py runs that anew for each test."""
    key = ["created", str(tool.program), flags]
    made = once(key, lambda place: tool("create", place / "notes", "--no-install", *flags))
    root = shutil.copytree(made / "notes", folder / "notes")
    tool("--version", cwd=root)  # Stores the history in this test's HOME, as `create` does.
    return projects.load(root)


def update(command, two, project, *flags, status=0):
    if command == "mcp-new":
        return two.tool("update", "--no-install", cwd=project.root / "src", status=status)
    two.tool("--version")  # Any run of the upgraded tool brings the stored history up to date.
    return copier("update", "--defaults", *flags, cwd=project.root, status=status)


def source(project, stem):
    return next(project.source_dir.glob(f"{stem}.[pt][ys]"))


@pytest.mark.parametrize("command", ["mcp-new", "copier"])
def test_an_untouched_project_equals_a_fresh_render(one, two, tmp_path, language, command):
    project = make(one.tool, tmp_path / "old", "--language", language)
    before = files(project.root)
    update(command, two, project)
    after = files(project.root)
    fresh = files(make(two.tool, tmp_path / "new", "--language", language).root)

    for name in after.keys() | fresh.keys():
        if any(folder in name for folder in USERS):
            assert after[name] == before[name]
        elif name != projects.ANSWERS_FILE:
            assert after.get(name) == fresh.get(name), name
    answers = projects.load(project.root).answers
    assert answers["_commit"] == two.commit and answers["motto"] == "Measure twice"
    assert answers["_src_path"] == "~/.local/share/mcp-new/template.bundle"


@pytest.mark.parametrize("command", ["mcp-new", "copier"])
async def test_the_users_work_stays_and_fixes_arrive(one, two, tmp_path, language, command):
    project = make(one.tool, tmp_path, "--language", language)
    remark = "# Mine.\n" if language == "python" else "// Mine.\n"
    one.tool("add", "tool", "convert", "amount:float", cwd=project.root)
    append(source(project, "tools/read_note"), remark)
    append(source(project, "notes"), remark)
    append(source(project, "lifespan"), remark)
    source(project, "prompts/summarize_note").unlink()
    (project.root / "samples/welcome.md").unlink()
    (project.root / "inspector.json").unlink()
    if language == "python":
        manifest, dependency = project.root / "pyproject.toml", '"idna>=3,<4"'
        edit(manifest, '"pydantic>=2,<3",\n', f'"pydantic>=2,<3",\n    {dependency},\n')
    else:
        (project.source_dir / "prompts/index.ts").write_text("// None.\n")
        manifest, dependency = project.root / "package.json", '"ms": "^2"'
        edit(manifest, 'server": "^2.6.0",\n', f'server": "^2.6.0",\n    {dependency},\n')
    commit_all(project.root)
    before = files(project.root)

    if (language, command) == ("typescript", "copier"):
        # git takes changes to neighbouring lines as a conflict, and nothing is lost in it.
        update(command, two, project)
        assert dependency in manifest.read_text() and "<<<<<<<" in manifest.read_text()
        run("git", "checkout", "--ours", manifest, cwd=project.root)
    else:
        update(command, two, project)
        assert dependency in manifest.read_text() and "<<<<<<<" not in manifest.read_text()
        assert "1.2.1" in manifest.read_text() or ">=2.6.0 <3" in manifest.read_text()

    after = files(project.root)
    assert {n: after[n] for n in after if any(folder in n for folder in USERS)} == {
        n: before[n] for n in before if any(folder in n for folder in USERS)
    }
    assert "inspector.json" not in after
    logic = source(project, "notes").read_text("utf-8")
    assert "A fix." in logic and logic.endswith(remark)
    assert "A fix." in source(project, "runtime/safety").read_text("utf-8")
    async with connect(install(project)) as client:
        assert "convert" in [tool.name for tool in (await client.list_tools()).tools]


def test_a_real_run_lists_installs_and_proves(one, two, tmp_path):
    project = make(one.tool, tmp_path)
    before = files(project.root)
    preview = two.tool("update", "--dry-run", cwd=project.root)
    assert "+# A fix." in preview.stdout and files(project.root) == before

    done = two.tool("update", cwd=project.root)
    assert "removed     tests/test_stdio.py" in done.stdout
    assert "added       tests/test_process.py" in done.stdout
    assert "Started the server" in done.stderr
    commit_all(project.root)
    assert "up to date" in two.tool("update", cwd=project.root).stdout


def test_conflicts_are_listed_with_status_1(one, two, tmp_path):
    project = make(one.tool, tmp_path / "repository/inner", "--no-git")
    logic = source(project, "notes")
    logic.write_bytes(b"# My own first line.\n" + logic.read_bytes())
    commit_all(tmp_path / "repository")
    done = two.tool("update", cwd=project.root, status=1)
    assert "CONFLICT    src/notes/notes.py" in done.stdout
    assert all(text in logic.read_text() for text in ("<<<<<<<", "My own first line", "A fix."))
    unmerged = run("git", "diff", "--name-only", "--diff-filter=U", cwd=project.root).stdout
    assert unmerged.split() == ["inner/notes/src/notes/notes.py"]


@pytest.mark.parametrize("command", ["mcp-new", "copier"])
def test_giving_up_on_a_conflict_leaves_the_rest_of_a_monorepo(one, two, tmp_path, command):
    repository = tmp_path / "repository"
    project = make(one.tool, repository / "inner", "--no-git")
    logic = source(project, "notes")
    logic.write_bytes(b"# My own first line.\n" + logic.read_bytes())
    (repository / "staged").touch(), (repository / "edited").touch()
    commit_all(repository)
    for name in ("staged", "edited", "new"):
        (repository / name).write_text("Unrelated work.")
    run("git", "add", "staged", cwd=repository)
    before = files(repository), run("git", "status", "--short", cwd=repository).stdout

    update(command, two, project, status=None)
    assert "<<<<<<<" in logic.read_text("utf-8")
    page = (REPOSITORY / "docs/update.md").read_text("utf-8")
    for line in page.partition("To give up")[2].split("```")[1].splitlines()[1:]:
        run(*line.split(), cwd=project.root)
    assert (files(repository), run("git", "status", "--short", cwd=repository).stdout) == before


def test_the_two_commands_in_turn_change_nothing(one, two, tmp_path):
    project = make(one.tool, tmp_path)
    update("copier", two, project)
    commit_all(project.root)
    assert "up to date" in update("mcp-new", two, project).stdout
    update("copier", two, project)
    assert not run("git", "status", "--short", cwd=project.root).stdout


@pytest.mark.parametrize(
    ("name", "flags"),
    [
        ("compose.yaml", ["-d", "docker=true"]),
        (".github/workflows/ci.yml", ["-d", "ci=true"]),
        ("src/notes/runtime/auth.py", ["-d", "auth=token"]),
        ("tests/test_process.py", []),  # The new version brings it.
    ],
)
def test_plain_copier_never_writes_over_an_ignored_file(one, two, tmp_path, name, flags):
    project = make(one.tool, tmp_path / "a [glob]", "--transport", "http")
    append(project.root / ".git/info/exclude", f"/{name}\n")
    (project.root / name).parent.mkdir(parents=True, exist_ok=True)
    (project.root / name).write_text("Mine.\n")
    before = files(project.root)
    refusal = update("copier", two, project, *flags, status=1).stderr
    assert f"would write over your own {name}." in refusal and files(project.root) == before


def test_plain_copier_names_what_it_deletes_and_git_gives_it_back(one, two, tmp_path):
    project = make(one.tool, tmp_path)
    append(project.root / "tests/test_stdio.py", "# Mine.\n")
    commit_all(project.root)
    said = update("copier", two, project).stderr
    assert "no longer has tests/test_stdio.py," in said and "git restore FILE" in said
    run("git", "restore", "tests/test_stdio.py", cwd=project.root)
    assert (project.root / "tests/test_stdio.py").read_text("utf-8").endswith("# Mine.\n")


def test_stops_before_it_deletes_an_edited_file(one, two, tmp_path):
    project = make(one.tool, tmp_path)
    append(project.root / "tests/test_stdio.py", "# Mine.\n")
    commit_all(project.root)
    before = files(project.root)
    assert "tests/test_stdio.py" in two.tool("update", cwd=project.root, status=1).stderr
    assert files(project.root) == before


def test_files_saved_on_windows_merge_and_keep_their_form(one, two, tmp_path):
    project = make(one.tool, tmp_path)
    paths = [source(project, "notes"), project.root / "tests/test_stdio.py"]
    for path in [*paths, project.root / projects.ANSWERS_FILE]:
        path.write_bytes(b"\xef\xbb\xbf" + path.read_bytes().replace(b"\n", b"\r\n"))
    commit_all(project.root)
    two.tool("update", "--no-install", cwd=project.root)
    assert paths[0].read_bytes().startswith(b"\xef\xbb\xbf# A fix.\r\n") and not paths[1].exists()


def test_a_project_newer_than_the_tool_is_left_alone(one, two, tmp_path):
    project = make(two.tool, tmp_path)
    before = files(project.root)
    assert "Upgrade mcp-new" in one.tool("update", cwd=project.root, status=1).stderr
    assert files(project.root) == before
