"""Hints, solutions, catching up and the progress file. And how a course starts."""

import json
import shutil

import pexpect
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from mcp_new import project as projects
from mcp_new.errors import Failure
from mcp_new.workshop import progress
from mcp_new.workshop.journey import begin
from support import MCP_NEW, cli, files, render
from support.workshop import journey, workshop

FIRST = "src/tools/list_notes.ts"


@pytest.fixture(scope="module")
def fresh(tmp_path_factory):
    path = tmp_path_factory.mktemp("fresh") / "notes"
    return begin(path, {"language": "typescript"}).project.root


@pytest.fixture
def root(fresh, tmp_path):
    return shutil.copytree(fresh, tmp_path / "notes")


def test_status_shows_progress_and_the_lesson(root):
    shown = workshop(root / "src", "status").stdout
    assert ">   1. Meet your server" in shown
    assert "console.log(names.join" in shown
    assert "\x1b" not in shown


def test_the_answers_are_shown_only_on_request(root):
    question, answer = "How does the client know", "The answer repeats the request's `id`"
    shown = workshop(root, "status").stdout
    assert question in shown and answer not in shown
    assert answer in workshop(root, "answers", "1").stdout


def test_outside_the_project_the_remedy_is_to_go_into_it(root):
    spanish = {"LANG": "es_ES.UTF-8", "LC_ALL": "", "LC_MESSAGES": ""}
    said = workshop(root.parent, "check", env=spanish, status=1).stderr
    assert "Entra en el tuyo con `cd notes`" in said and "workshop start" in said


def test_each_hint_adds_one_more(root):
    first = workshop(root, "hint").stdout
    assert "Hint 1 of 3" in first and "Hint 2" not in first
    assert [len(journey(root).next_hint()) for _ in range(3)] == [2, 3, 3]


def test_a_solution_is_shown_and_applied_with_a_copy_of_each_version(root):
    for number, mine in enumerate([b"// caf\xe9\r\n", b"// second try\n"], 1):
        (root / FIRST).write_bytes(mine)
        if number == 1:
            assert '+  return names.join("\\n");' in workshop(root, "solution").stdout
            assert (root / FIRST).read_bytes() == mine
        copy = f".workshop/saved/{number}/{FIRST}"
        assert copy in workshop(root, "solution", "--apply").stdout
        assert (root / copy).read_bytes() == mine
        assert "log.info" in (root / FIRST).read_text()


def test_goto_keeps_passed_work_and_saves_the_rest(root):
    (root / FIRST).write_text("// passed\n")
    journey(root).finish()
    (root / "src/tools/search_notes.ts").write_text("// half done\n")
    (root / "src/prompts/summarize_note.ts").write_text("// ahead of the class\n")
    assert "Lesson 5 of" in workshop(root, "goto", "5").stdout
    assert (root / FIRST).read_text() == "// passed\n"
    assert (root / "src/prompts/summarize_note.ts").read_text() == "// ahead of the class\n"
    assert files(root / ".workshop/saved") == {"1/src/tools/search_notes.ts": b"// half done\n"}
    assert (root / "src/tools/index.ts").read_text().count("\nexport * as") == 3

    journey(root).goto(3, [])  # It was filled in, so it can be done after all.
    assert "TODO" in (root / "src/tools/read_note.ts").read_text()
    assert journey(root).finish().number == 5


@settings(max_examples=8)
@given(st.lists(st.tuples(st.integers(1, 7), st.booleans(), st.booleans()), max_size=4))
def test_no_order_of_commands_loses_work(fresh, tmp_path_factory, moves):
    root, written = shutil.copytree(fresh, tmp_path_factory.mktemp("moves") / "notes"), set()
    for turn, (number, writes, solves) in enumerate(moves):
        learner = journey(root)
        learner.goto(number, [])
        for name in learner.course.files(learner.lesson, "start") if writes else []:
            with (root / name).open("a") as file:
                file.write(mark := f"// {turn} {name}\n")
            written.add(mark.encode())
        if solves and number != 7:
            learner.solve(learner.lesson, [])
    kept = b"".join(files(root).values())
    assert all(mark in kept for mark in written)


def test_a_clone_goes_on_without_replacing_anything(root):
    journey(root).goto(3, [])
    (root / FIRST).write_text("// passed\n")
    shutil.rmtree(root / ".workshop")
    assert "goto N" in workshop(root, "status", status=1).stderr
    workshop(root, "goto", "3")
    assert (root / FIRST).read_text() == "// passed\n"


def test_version_1_of_the_progress_file_opens_and_keeps_what_it_does_not_know(root):
    saved = {"version": 1, "current": "tool", "done": ["meet", "gone"], "skipped": [], "hints": {}}
    text = json.dumps(saved | {"later": 1}, indent=1).replace("\n", "\r\n")
    (root / progress.FILE).write_bytes(text.encode("utf-8-sig"))
    journey(root).next_hint()
    after = json.loads((root / progress.FILE).read_bytes())
    assert after == saved | {"later": 1, "hints": {"tool": 1}}


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ('{"version": 2}', "newer mcp-new"),
        ("", "damaged"),
        ("[1]", "damaged"),
        ('{"version": 1, "current": "meet", "done": "a", "skipped": "b", "hints": {}}', "damaged"),
    ],
)
def test_unusable_progress_is_explained(root, text, cause):
    (root / progress.FILE).write_text(text)
    with pytest.raises(Failure, match=cause):
        progress.load(projects.load(root))


def test_start_asks_what_create_would_and_only_what_is_open(tmp_path):
    program, *args = [*MCP_NEW, "workshop", "start", "curso", "--language", "python"]
    with pexpect.spawn(program, args, cwd=tmp_path, encoding="utf-8", timeout=120) as terminal:
        terminal.expect("Idioma")
        terminal.send("\x1b[B\r")
        assert "Lee la primera lección" in terminal.read()
    assert projects.load(tmp_path / "curso").locale == "es"


def test_wrong_places_and_numbers_change_nothing(root, tmp_path):
    before = files(root)
    assert "from 1 to 11" in workshop(root, "goto", "12", status=2).stderr
    cli("workshop", "start", root, status=1)
    assert files(root) == before
    plain = render(tmp_path / "plain", starter="notes").root
    before = files(plain)
    assert "workshop start" in workshop(plain, "goto", "3", status=1).stderr
    assert files(plain) == before
