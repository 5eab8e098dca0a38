"""The README and the tutorials work word for word, and the docs hold together."""

import os
import re
import runpy
import sys
from pathlib import Path

import pytest

from support import REPOSITORY
from support.pages import blocks, follow
from support.releases import clone

DOCS = REPOSITORY / "docs"


def test_the_readme_installs_the_tool_and_creates_a_server(tmp_path, home):
    install, use, test = blocks(REPOSITORY / "README.md")[:3]
    ours = str(Path(sys.executable).parent)
    # Nothing of the tests' own environment is on PATH: neither mcp-new nor uv.
    path = [str(Path(sys.executable).resolve().parent), *os.get_exec_path()]
    path = os.pathsep.join(folder for folder in path if folder != ours)
    printed = follow([install, use], clone(tmp_path / "checkout"), PATH=path)
    assert "reuniones/arranque.md" in printed
    assert test[2] in (REPOSITORY / ".ci/run").read_text()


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


def test_links_lead_somewhere_and_the_readme_lists_every_page():
    pages = [*REPOSITORY.glob("*.md"), *DOCS.glob("*.md"), REPOSITORY / "examples/README.md"]
    for page in pages:
        prose = re.sub(r"```.*?```|`[^`\n]*`", "", page.read_text("utf-8"), flags=re.S)
        for target in re.findall(r"\]\((?!https?:)([^)#]+)", prose):
            assert (page.parent / target).exists(), f"{page.name}: {target}"
    readme = (REPOSITORY / "README.md").read_text("utf-8")
    assert [page.name for page in DOCS.glob("*.md") if f"docs/{page.name}" not in readme] == []
