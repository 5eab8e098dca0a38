"""What we give the user to paste suits Windows PowerShell 5.1."""

import re

import pytest
from typer.testing import CliRunner

from mcp_new import toolchains
from mcp_new.cli.app import build
from mcp_new.toolchains import shell
from mcp_new.workshop.handout import usual_course
from support import render

# An operator that it lacks, a script that its policy blocks, and an alias for something else.
UNFIT = re.compile(r"&&|\|\||(^|`|; |\{ ) *(npm|npx|curl) ", re.MULTILINE)


@pytest.fixture(autouse=True)
def powershell(monkeypatch):
    monkeypatch.setattr(shell, "POWERSHELL", True)


@pytest.mark.parametrize(
    ("argv", "line"),
    [
        (["cd", r"C:\José\notas"], r"cd C:\José\notas"),
        (["cd", r"C:\José Pérez\R&D"], r'cd "C:\José Pérez\R&D"'),
        (["cd", "[2027]"], 'cd -LiteralPath "[2027]"'),
        ([r"C:\Program Files\uv.exe", "sync"], r'& "C:\Program Files\uv.exe" sync'),
        (["npm", "install", "@types/node@24"], 'npm.cmd install "@types/node@24"'),
        (
            ["x", "tools,prompts", "-a.b", "a;b", "O'Neil"],
            '''x "tools,prompts" "-a.b" "a;b" "O'Neil"''',
        ),
        (["x", "$5 `n it's ’"], "x '$5 `n it''s ’’'"),
        (["x", 'a "b"', "“c”", ""], """x 'a \\"b\\"' '“c”' '""'"""),
        (["x", "C:\\a b\\"], 'x "C:\\a b\\\\"'),
    ],
)
def test_words_stay_text(argv, line):
    assert shell.line(argv) == line


def test_the_commands_after_create(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    flags = ["--language", "typescript", "--components", "tools,prompts", "--no-install", "--yes"]
    shown = CliRunner().invoke(build("create"), ["create", "my notes", *flags]).stdout
    assert '  cd "my notes"\n  npm.cmd install; if ($?) { npm.cmd run build }\n' in shown
    assert 'mcp-new create "my notes"' in shown and '--components "tools,prompts"' in shown
    assert not UNFIT.search(shown) and "\\\n" not in shown


@pytest.mark.parametrize("locale", ["en", "es"])
def test_a_projects_pages(tmp_path, language, locale):
    project = render(tmp_path / "demo", language=language, locale=locale, publish=True, docker=True)
    readme = (project.root / "README.md").read_text("utf-8")
    assert "&&" not in readme + (project.root / "AGENTS.md").read_text("utf-8")
    for found in UNFIT.finditer(readme):
        assert f"Set-Alias {found[2]} {found[2]}.cmd" in readme[: found.start()]
    assert not UNFIT.search(toolchains.of(project).typed("test"))


@pytest.mark.parametrize("locale", ["en", "es"])
def test_the_lessons(language, locale):
    course = usual_course(language, locale)
    text = "\n".join(course.text(lesson) for lesson in course.lessons)
    assert "curl.exe -i" in text and not UNFIT.search(text)
