"""The READMEs and the tutorials work word for word, and the docs hold together."""

import os
import re
import runpy
import sys
from pathlib import Path

import pytest

from support import REPOSITORY, need, run
from support.pages import blocks, broken_links, follow, resolves
from support.releases import PAST, clone

DOCS = REPOSITORY / "docs"


def path_without_ours():
    """Nothing of the tests' own environment: neither mcp-new nor uv."""
    ours = str(Path(sys.executable).parent)
    path = [str(Path(sys.executable).resolve().parent), *os.get_exec_path()]
    return [folder for folder in path if folder != ours]


@pytest.mark.parametrize(
    ("page", "note"),
    [("README.md", "meetings/kickoff.md"), ("README.es.md", "reuniones/arranque.md")],
)
def test_the_readme(tmp_path, home, page, note):
    install, create, _, _, use = blocks(REPOSITORY / page)[:5]
    programs = home / ".local/bin"
    programs.mkdir(parents=True)
    (programs / "uv").symlink_to(need("uv"))
    path = os.pathsep.join([str(programs), *path_without_ours()])
    printed = follow([install, create, use], clone(tmp_path / "checkout"), PATH=path)
    assert "list_books" in printed and "mcp-new workshop status" in printed
    assert note in printed and " passed" in printed
    assert list(home.rglob("claude_desktop_config.json"))


def test_the_readmes_commands_for_python_alone(tmp_path, home):
    english, spanish = (blocks(REPOSITORY / page) for page in ("README.md", "README.es.md"))
    install, test = english[2:4]
    assert spanish[2:4] == [install, test] and spanish[5:] == english[5:]
    assert test[2] in (REPOSITORY / ".ci/run").read_text()
    path = os.pathsep.join(path_without_ours())
    assert "buscar_notas" in follow([install], clone(tmp_path / "checkout"), PATH=path)


@pytest.mark.parametrize(
    ("page", "answer"), [("tutorial.md", "Book the train"), ("tutorial.es.md", "Reservar el tren")]
)
def test_the_tutorial(tmp_path, home, page, answer):
    printed = follow(blocks(DOCS / page), tmp_path)
    assert f'"{answer}"' in printed and " passed" in printed
    assert list(home.rglob("claude_desktop_config.json"))


def test_the_reference_is_the_commands_own_help():
    reference = runpy.run_path(str(DOCS / "reference.py"))
    written = (DOCS / "reference.md").read_text("utf-8")
    assert written == reference["page"](), "Run: python docs/reference.py"
    for name, text in reference["helps"]():
        assert re.search(rf"Examples?:\n +{name} ?", text), name
        assert max(map(len, text.splitlines())) <= 80, name


def test_links_lead_somewhere_and_the_index_lists_every_page():
    for page in [*REPOSITORY.glob("*.md"), *DOCS.glob("*.md"), REPOSITORY / "examples/README.md"]:
        assert broken_links(page, page.read_text("utf-8")) == [], page.name
    index = (DOCS / "README.md").read_text("utf-8")
    assert [page.name for page in DOCS.glob("*.md") if f"]({page.name})" not in index] == [
        "README.md"
    ]


@pytest.mark.parametrize("commit", PAST)
def test_links_of_released_versions_still_work(commit):
    def git(*words):
        return run("git", *words, cwd=REPOSITORY, status=None).stdout

    pages = git("ls-tree", "--name-only", commit, "README.md", "docs/").split()
    assert pages and [page for page in pages if not (REPOSITORY / page).exists()] == []
    for page in (page for page in pages if page.endswith(".md")):
        assert broken_links(REPOSITORY / page, git("show", f"{commit}:{page}")) == [], page
    # Messages and generated projects name a page by its path.
    named = git(
        "grep", "-ohE", r"docs/[a-z0-9.-]+\.md(#[a-z0-9-]+)?", commit, "generator", "template"
    )
    assert [link for link in named.split() if not resolves(REPOSITORY / "README.md", link)] == []
