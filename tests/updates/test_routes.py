"""However the tool was installed and the project was made, its origin is true and it updates."""

import json
import os
import re
import shutil
import sys

import pytest

from mcp_new import project as projects
from mcp_new.source import store, urls
from support import commit_all, files, run
from support.edits import append
from support.releases import PAST, Tool, build, copier, install_tool, release

BUNDLE = "~/.local/share/mcp-new/template.bundle"


def make(tool, folder, *flags):
    tool("create", folder / "demo", "--no-install", *flags)
    return projects.load(folder / "demo")


def assert_updates(project, two, command="mcp-new"):
    if command == "mcp-new":
        two.tool("update", "--no-install", cwd=project.root)
    else:
        two.tool("--version")
        copier("update", "--defaults", cwd=project.root)
    assert "Measure twice" in (project.root / "AGENTS.md").read_text("utf-8")
    answers = projects.load(project.root).answers
    assert answers["_commit"] == two.commit
    return answers


@pytest.mark.parametrize("installer", ["pip", "uv tool"])
@pytest.mark.parametrize("route", ["wheel", "sdist", "git"])
def test_each_way_to_install(one, two, tmp_path, installer, route):
    if route == "git":
        origin = tmp_path / "origin"
        run("git", "clone", "--quiet", one.repository, origin)
        run("git", "config", "uploadpack.allowFilter", "true", cwd=origin)  # pip then omits blobs.
        requirement = f"git+{origin.as_uri()}"
    else:
        requirement = one.wheel if route == "wheel" else build(one.repository, tmp_path, "sdist")
    if installer == "pip":
        tool = install_tool(requirement, tmp_path / "env", "pip")
    else:
        folders = {"UV_TOOL_DIR": tmp_path / "env", "UV_TOOL_BIN_DIR": tmp_path / "bin"}
        run("uv", "tool", "install", "--python", sys.executable, requirement, env=folders)
        tool = Tool(tmp_path / "bin" / "mcp-new")
    project = make(tool, tmp_path)
    assert (project.answers["_commit"], project.answers["_src_path"]) == (one.commit, BUNDLE)
    shutil.rmtree(tmp_path / "env")
    assert_updates(project, two, "copier" if installer == "pip" else "mcp-new")


def test_plain_copier_copy_gives_the_same_files(one, tmp_path, language):
    ours = files(make(one.tool, tmp_path / "ours", "--language", language).root)
    plain = tmp_path / "demo"
    copier("copy", "--defaults", "-d", f"language={language}", one.repository, plain)
    theirs = files(plain)
    answers = [side.pop(projects.ANSWERS_FILE).splitlines() for side in (ours, theirs)]
    assert ours == theirs
    assert answers[0][3:] == answers[1][3:]


def test_a_plain_copy_updates_on_a_teammates_machine(one, two, tmp_path, home):
    checkout = shutil.copytree(one.repository, tmp_path / "ana" / "mcp-new")
    copier("copy", "--defaults", checkout, tmp_path / "demo")
    commit_all(tmp_path / "demo")
    checkout.rename(tmp_path / "gone")
    assert assert_updates(projects.load(tmp_path / "demo"), two)["_src_path"] == BUNDLE
    assert store.head(BUNDLE) == two.commit


def test_a_network_origin_is_kept_without_credentials_and_never_called(one, two, tmp_path):
    tool = install_tool(one.wheel, tmp_path / "env")
    [record] = (tmp_path / "env").rglob("mcp_new-*/direct_url.json")
    url = "https://ana:s3cret@127.0.0.1:9/team/mcp-new"
    record.unlink()
    record.write_text(json.dumps({"url": url, "vcs_info": {"vcs": "git"}}))
    project = make(tool, tmp_path)
    assert project.answers["_src_path"] == "git+https://127.0.0.1:9/team/mcp-new"
    assert assert_updates(project, two)["_src_path"] == project.answers["_src_path"]


@pytest.mark.parametrize("command", ["mcp-new", "copier"])
def test_a_teams_fork(one, two, tmp_path, home, command):
    fork = shutil.copytree(one.repository, home / "fork")
    project = make(one.tool, tmp_path, "--template", fork.as_uri())
    assert project.answers["_src_path"] == project.answers["template"] == "~/fork"
    append(fork / "template/shared/AGENTS.md", "- Our rule.\n")
    commit_all(fork)
    if command == "copier":
        copier("update", "--defaults", cwd=project.root)
    else:
        two.tool("update", "--no-install", cwd=project.root)
    agents = (project.root / "AGENTS.md").read_text("utf-8")
    assert "Our rule" in agents and "Measure twice" not in agents


def test_a_shallow_clone_records_its_commit_and_no_source(one, two, tmp_path):
    run("git", "clone", "--quiet", "--depth=1", one.repository.as_uri(), tmp_path / "shallow")
    tool = install_tool(tmp_path / "shallow", tmp_path / "env")
    project = make(tool, tmp_path)
    assert project.answers["_commit"] == one.commit and "_src_path" not in project.answers
    assert assert_updates(project, two)["_src_path"] == BUNDLE


def test_a_source_archive_records_only_its_content(one, two, tmp_path):
    commit_all(tmp_path, "An unrelated repository around it")
    shutil.copytree(one.repository, tmp_path / "archive", ignore=shutil.ignore_patterns(".git"))
    project = make(install_tool(tmp_path / "archive", tmp_path / "env"), tmp_path / "work")
    assert [key for key in project.answers if key.startswith("_")] == ["_digest", "_files"]
    commit_all(project.root)
    assert_updates(project, two)


def test_a_dirty_checkout_claims_no_commit(one, two, tmp_path):
    checkout = shutil.copytree(one.repository, tmp_path / "dirty")
    append(checkout / "template/python/project/.gitignore.jinja", "draft/\n")
    project = make(install_tool(checkout, tmp_path / "env"), tmp_path)
    assert "_commit" not in project.answers and project.answers["_based_on"] == one.commit
    assert_updates(project, two)
    assert "draft/" in (project.root / ".gitignore").read_text()


def test_the_stored_history_is_never_replaced_by_an_older_or_other_one(one, two, tmp_path):
    make(two.tool, tmp_path / "a")
    assert make(one.tool, tmp_path / "b").answers["_src_path"] == BUNDLE
    other = shutil.copytree(one.repository, tmp_path / "other")
    commit = commit_all(other, "Another line of history")
    recorded = make(install_tool(other, tmp_path / "env"), tmp_path / "c").answers["_src_path"]
    assert (store.head(BUNDLE), store.head(recorded)) == (two.commit, commit)


@pytest.mark.parametrize("locale", ["en", "es"])
def test_a_colleagues_clone_updates_as_its_readme_says(one, two, tmp_path, home, locale):
    project = make(one.tool, tmp_path, "--locale", locale)
    shutil.rmtree(home / ".local")
    clone = tmp_path / "clone"
    run("git", "clone", "--quiet", project.root, clone)
    [line] = [x for x in (clone / "README.md").read_text("utf-8").splitlines() if "`copier " in x]
    alone, *for_copier = (command.split() for command in re.findall("`(.*?)`", line))
    assert alone == ["mcp-new", "update"]
    for program, *args in for_copier:
        {"mcp-new": two.tool, "copier": copier}[program](*args, cwd=clone)
    assert "Measure twice" in (clone / "AGENTS.md").read_text("utf-8")


def test_a_dry_run_stores_nothing(one, two, tmp_path, home):
    project = make(one.tool, tmp_path)
    two.tool("update", "--dry-run", cwd=project.root)
    assert store.head(BUNDLE) == one.commit
    shutil.rmtree(home / ".local")
    assert "Measure twice" in two.tool("update", "--dry-run", cwd=project.root).stdout
    assert not (home / ".local").exists()


@pytest.mark.parametrize("commit", PAST)
def test_projects_from_past_commits_update_to_this_one(one, tmp_path, commit):
    past = release(commit).tool
    for language in ("python", "typescript"):
        flags = ["--language", language, "--starter", "notes", "--transport", "http"]
        project = make(past, tmp_path / language, *flags)
        twin = shutil.copytree(project.root, tmp_path / language / "twin")
        assert "Started the server" in one.tool("update", cwd=project.root).stderr
        copier("update", "--defaults", cwd=twin)
        ours, theirs = files(project.root), files(twin)
        ours.pop(".env", None), theirs.pop(".env", None)  # Only mcp-new makes secrets.
        assert ours == theirs


@pytest.mark.parametrize(
    ("given", "recorded"),
    [
        ("https://ana:p@ss@example.com/a/b.git?token=1", "https://example.com/a/b.git"),
        ("git+https://token@example.com/a/b", "git+https://example.com/a/b"),
        ("ssh://ana@example.com/a/b.git", "ssh://example.com/a/b.git"),
        ("ssh://git@example.com/a/b", "git+ssh://git@example.com/a/b"),
        ("git@example.com:a/b.git", "git@example.com:a/b.git"),
        ("gh:a/b", "gh:a/b"),
        (os.path.join("~", "forks", "b.git"), "~/forks/b.git/"),
    ],
)
def test_what_is_recorded_of_a_location(given, recorded):
    assert urls.recordable(given) == recorded
