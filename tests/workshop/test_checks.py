"""What `check` accepts, and what it says when it does not."""

import json
import os
import queue
import subprocess
import threading

import pytest

from mcp_new import toolchains
from mcp_new.workshop.journey import begin
from support import MCP_NEW, install
from support.workshop import journey, miss, replace, workshop


@pytest.fixture(scope="module")
def courses(tmp_path_factory):
    """One project per language, with the first eight lessons solved, and its files' text."""
    made = {}

    def get(language):
        if language not in made:
            learner = begin(tmp_path_factory.mktemp("course") / "notes", {"language": language})
            for lesson in learner.course.lessons[:8]:
                if lesson.id != "host":
                    learner.solve(lesson, [])
            project = install(learner.project)
            paths = [p for top in ("src", "tests") for p in (project.root / top).rglob("*.*")]
            made[language] = project, {path: path.read_bytes() for path in paths if path.is_file()}
        project, contents = made[language]
        for path, content in contents.items():
            if path.read_bytes() != content:
                path.write_bytes(content)
        journey(project.root).goto(1, [])
        return project

    return get


def source(project, name):
    return next(project.source_dir.glob(f"{name}.*"))


PYTHON_TEST = "if notes.fold(query) in notes.fold(notes.read(name)):"
# A lesson, a file, what to change in its solution, and words of the goal that is then missed.
WRONG = [
    (1, "tools/list_notes", '"\\n".join(names)', '"welcome.md ideas/garden.md"', "every note"),
    (1, "tools/list_notes", "logger.info", "print", "prints nothing"),
    (2, "tools/search_notes", PYTHON_TEST, "if query in notes.read(name):", "case and accents"),
    (3, "tools/read_note", "len(rows) > lines", "len(rows) >= lines", "just fits"),
    (4, "resources/note", "files.confine(notes.root(), name)", "notes.root() / name", "../"),
    (4, "resources/note", "try:", "files.confine(notes.root(), name)\n    try:", "refused name"),
    (5, "prompts/summarize_note", 'description="Who the summary is for."', "", "description"),
    (8, "prompts/summarize_note", "\\n\\n{fenced(text)}", " {fenced(text)}", "new line"),
    (8, "prompts/summarize_note", "{fenced(text)}", "```\\n{text}\\n```", "fence"),
    (
        8,
        "tools/delete_note",
        "confirm.require(answer)",
        "assert answer.action == 'accept'",
        "box empty",
    ),
    (8, "tools/delete_note", "confirm.require(answer)", "", "keeps it on a no"),
]


@pytest.mark.parametrize(("number", "name", "old", "new", "goal"), WRONG)
def test_a_near_miss_fails_and_names_the_file(courses, number, name, old, new, goal):
    project = courses("python")
    replace(source(project, name), old, new)
    found = miss(project.root, number)
    assert goal in found.goal
    assert found.got
    assert found.file.partition(":")[0] == f"src/notes/{name}.py"


def test_another_right_answer_passes(courses):
    project = courses("python")
    file = source(project, "tools/search_notes")
    replace(file, "from .. import notes", "from .. import notes, search")
    replace(file, ") -> str:", ") -> search.Results:")
    replace(file, "    found = []", "    return search.search(query, 10)\n    found = []")
    assert not miss(project.root, 2)


def test_a_test_that_always_fails_does_not_count(courses):
    project = courses("typescript")
    replace(project.root / "tests/tools/count_tasks.test.ts", "open: 1", "open: 7")
    found = miss(project.root, 6)
    assert "pass on your own version" in found.goal
    assert "open: 7" in found.got


@pytest.mark.parametrize("fault", ["syntax", "crash"])
def test_broken_code_is_shown_with_its_line(courses, language, fault):
    project = courses(language)
    file = source(project, "tools/list_notes")
    line = next(n for n, text in enumerate(file.read_text().splitlines(), 1) if "names()" in text)
    replace(file, "notes.names()", "notes.names())" if fault == "syntax" else "notez.names()")
    done = workshop(project.root, "check", status=1)
    assert f"{file.relative_to(project.root)}:{line}\n" in done.stdout
    assert ("notez" if fault == "crash" else ")") in done.stdout.partition("Cause")[2].partition(
        "Open"
    )[0]
    assert "Traceback" not in done.stdout + done.stderr
    assert journey(project.root).lesson.number == 1


def test_a_crash_outside_the_learners_file_still_shows_its_cause(courses):
    project = courses("python")
    replace(source(project, "tools/list_notes"), "def register", "def registr")
    assert "tools/list_notes.py has no register(server)" in miss(project.root, 1).log


def test_a_missing_field_of_the_output_is_named(courses):
    project = courses("python")
    replace(source(project, "tools/read_note"), "truncated=", "cut=")
    assert "for Note\ntruncated\n  Field required" in miss(project.root, 3).log


def test_only_this_projects_entry_in_a_host_is_started(courses, home, tmp_path):
    project = courses("python")
    config, marker = home / ".cursor/mcp.json", tmp_path / "started"
    config.parent.mkdir()
    other = {"command": MCP_NEW[0], "args": ["-c", f"open({str(marker)!r}, 'w')"]}
    config.write_text(json.dumps({"mcpServers": {"notes": other, "other": other}}))
    assert "No host" in miss(project.root, 7).got

    argv = toolchains.of(project).server_argv()
    ours = {"command": argv[0], "env": {"NOTES_DIR": str(tmp_path / "mine")}}
    text = json.dumps({"mcpServers": {"other": other, "notes": ours}})
    config.write_text(text)
    assert not miss(project.root, 7)
    assert config.read_text() == text
    assert not marker.exists()


def test_watch_checks_again_on_save_and_moves_on(courses):
    project = courses("typescript")
    file = source(project, "tools/list_notes")
    replace(file, "log.info", "console.log")
    argv, lines = [*MCP_NEW, "workshop", "check", "--watch"], queue.Queue()
    options = {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT, "encoding": "utf-8"}
    env = os.environ | {"PYTHONUTF8": "1"}
    with subprocess.Popen(argv, cwd=project.root, env=env, **options) as process:
        reader = threading.Thread(target=lambda: list(map(lines.put, process.stdout)), daemon=True)
        reader.start()

        def until(text):
            seen = ""
            while text not in seen:
                seen += lines.get(timeout=120)
            return seen

        try:
            assert "✗" in until("Waiting for you")
            replace(file, "console.log", "log.info")
            assert "Lesson 2 of" in until("Waiting for you").partition("Lesson 1 is done")[2]
        finally:
            process.terminate()
            reader.join(60)
