"""What `check` accepts, and what it says when it does not."""

import json
import os
import queue
import re
import secrets
import subprocess
import threading
from pathlib import Path

import pytest
import yaml

from mcp_new import toolchains
from mcp_new.workshop import edits, progress, versions
from mcp_new.workshop.journey import begin
from support import MCP_NEW, install
from support.edits import edit
from support.workshop import journey, miss, workshop

pytestmark = pytest.mark.usefixtures("node24")


def mistakes(language):
    folder = Path(__file__).with_name("mistakes")
    own, shared = (
        yaml.safe_load((folder / f"{n}.yml").read_bytes()) for n in (language, "settings")
    )
    return own | shared


@pytest.fixture(scope="module")
def courses(tmp_path_factory):
    """One project per language with every lesson solved, put back as it was for each test."""
    made = {}

    def get(language):
        if language not in made:
            project = solved(tmp_path_factory.mktemp("course") / "notes", language)
            patterns = ("src/**/*.py", "src/**/*.ts", "tests/*/*.*", ".cursor/*", ".env", ".cop*")
            paths = [path for pattern in patterns for path in project.root.glob(pattern)]
            paths.append(project.root / progress.FILE)
            made[language] = project, {path: path.read_bytes() for path in paths}
        project, contents = made[language]
        for path, content in contents.items():
            if not path.exists() or path.read_bytes() != content:
                path.write_bytes(content)
        for stale in project.source_dir.glob("*s/__pycache__/*"):
            stale.unlink()  # Python can miss an edit that is made within a second.
        return project

    return get


def solved(path, language):
    """What the lessons' commands would add is there from the start. test_walk.py runs them."""
    token = {"name": "API_TOKEN", "description": "", "secret": True, "default": None}
    answers = {"language": language, "transport": "http", "auth": "token", "settings": [token]}
    learner = begin(path, answers)
    project, course = learner.project, learner.course
    for lesson in course.lessons:
        files = course.files(lesson, "start") | course.files(lesson, "solution")
        edits.apply(project, edits.plan(project, files, replace=True), {})
    learner.progress.done = [lesson.id for lesson in course.lessons[1:]]
    progress.save(project, learner.progress)
    (path / ".env").write_text(f"MCP_TOKEN={secrets.token_urlsafe(32)}\nMCP_TRANSPORT=stdio\n")
    command, *args = toolchains.of(install(project)).server_argv()
    (path / ".cursor").mkdir()
    entry = {"command": command, "args": args}
    (path / ".cursor/mcp.json").write_text(json.dumps({"mcpServers": {"notes": entry}}))
    return project


def source(project, name):
    if name.startswith("."):
        return project.root / name
    if name.startswith("tests/"):
        return next(project.root.glob(f"tests/tools/{name.removeprefix('tests/')}.*"))
    return next(project.source_dir.glob(f"{name}.*"))


def test_each_lesson_has_six_mistakes(language):
    counts = {number: len(rows) for number, rows in mistakes(language).items()}
    assert sorted(counts) == list(range(1, 12))
    assert min(counts.values()) >= 6


@pytest.mark.parametrize(
    ("language", "number", "mistake"),
    [
        pytest.param(language, number, mistake, id=f"{language}-{number}-{count}")
        for language in ("python", "typescript")
        for number, rows in mistakes(language).items()
        for count, mistake in enumerate(rows, 1)
    ],
)
def test_a_mistake_gets_its_cause_and_its_file(courses, language, number, mistake):
    project, (name, old, new, pattern) = courses(language), mistake
    file = source(project, name)
    if old == "absent":
        file.unlink()
    elif old == "unsaved":
        course = journey(project.root).course
        start = course.files(course.numbered(number), "start")
        file.write_text(start[file.relative_to(project.root).as_posix()], encoding="utf-8")
    else:
        edit(file, old, new)
    found = miss(project.root, number)
    report = "\n".join([found.goal, found.expected, found.got, found.cause, found.file])
    assert re.search(pattern, report, re.DOTALL), report
    assert project.root / re.sub(r":\d+$", "", found.file) == file, report
    assert found.hint


def test_the_first_hint_is_about_the_step_that_was_missed(courses):
    project = courses("typescript")
    file = source(project, "tools/list_notes")
    assert "function **returns**" in journey(project.root).next_hint()[0]
    edit(file, "log.info", "console.log")
    workshop(project.root, "check", status=1)
    [hint] = journey(project.root).next_hint()
    assert "A print cannot be switched off" in hint


def test_wire_shows_both_messages_of_a_call(courses, language):
    shown = workshop(courses(language).root, "wire", "read_note", "name=welcome.md", "lines=1")
    request, answer = map(json.loads, re.findall(r"(?ms)^\{.*?^\}", shown.stdout))
    assert request["method"] == "tools/call" and request["id"] == answer["id"]
    assert request["params"]["arguments"] == {"name": "welcome.md", "lines": 1}
    assert answer["result"]["structuredContent"]["truncated"] is True


def test_wire_shows_a_crash_without_its_secrets(courses):
    project = courses("python")
    source(project, "tools/list_notes").write_text(
        "import os\nraise KeyError(os.environ['MY_KEY'])"
    )
    said = workshop(project.root, "wire", env={"MY_KEY": "hunter2-hunter2"}, status=1).stderr
    assert "exited with status 1" in said and "KeyError: '***'" in said


OWN_TOOL = '''
import json
from urllib.request import Request, urlopen

from mcp.server.mcpserver import Context
from mcp.server.mcpserver.exceptions import ToolError

from ..settings import API_TOKEN


def register(server):
    @server.tool()
    def get_task(ctx: Context, id: int) -> dict[str, object]:
        """Look up a task by its number."""
        url = f"{ctx.request_context.lifespan_context.api_url}/tasks/{id}"
        try:
            with urlopen(Request(url, headers={"authorization": "Bearer " + API_TOKEN.get()})) as r:
                task = json.load(r)
        except OSError as error:
            raise ToolError(f"The API gave no task {id}: {error}. Is API_TOKEN right?") from error
        return {"title": task["title"], "done": task["done"]}
'''


def test_the_last_lesson_accepts_a_solution_unlike_its_own(courses):
    project = courses("python")
    source(project, "tools/get_task").write_text(OWN_TOOL)
    assert not miss(project.root, 11)


def test_an_earlier_lesson_is_not_retried_on_a_node_that_cannot_run_it(courses, monkeypatch):
    project = courses("typescript")
    edit(source(project, "tools/query"), '"query",', '"shop_query",')
    assert "lesson 10" in miss(project.root, 11).goal
    monkeypatch.setattr(versions, "of", lambda program: "20.20.2")
    assert not miss(project.root, 11)


def test_another_right_answer_passes(courses):
    project = courses("python")
    file = source(project, "tools/search_notes")
    edit(file, "from .. import notes", "from .. import notes, search")
    edit(file, ") -> str:", ") -> search.Results:")
    edit(file, "    found = []", "    return search.search(query, 10)\n    found = []")
    assert not miss(project.root, 2)


def test_broken_code_is_shown_with_its_line(courses):
    project = courses("python")
    edit(source(project, "tools/list_notes"), "notes.names()", "notez.names()")
    done = workshop(project.root, "check", status=1)
    assert re.search(r"(?s)Cause .*notez.*File +src/notes/tools/list_notes.py:13\n", done.stdout)
    assert "Traceback" not in done.stdout + done.stderr
    assert journey(project.root).lesson.number == 1


def test_only_this_projects_entry_in_a_host_is_started(courses, home, tmp_path):
    project = courses("python")
    (project.root / ".cursor/mcp.json").unlink()
    config, marker = home / ".cursor/mcp.json", tmp_path / "started"
    config.parent.mkdir()
    other = {"command": MCP_NEW[0], "args": ["-c", f"open({str(marker)!r}, 'w')"]}
    config.write_text(json.dumps({"mcpServers": {"notes": other, "other": other}}))
    assert "does not start this project" in miss(project.root, 7).got

    argv = toolchains.of(project).server_argv()
    ours = {"command": argv[0], "args": argv[1:], "env": {"NOTES_DIR": str(tmp_path / "mine")}}
    text = json.dumps({"mcpServers": {"other": other, "notes": ours}})
    config.write_text(text)
    assert not miss(project.root, 7)
    assert config.read_text() == text
    assert not marker.exists()


def test_an_entry_that_its_host_has_switched_off_does_not_pass(courses, home):
    project = courses("python")
    entry = project.root / ".cursor/mcp.json"
    off = {"projects": {project.root.as_posix(): {"disabledMcpServers": ["notes"]}}}
    (home / ".claude.json").write_text(json.dumps(json.loads(entry.read_bytes()) | off))
    entry.unlink()
    assert "is disabled" in miss(project.root, 7).got


def test_the_transport_may_be_in_any_case_as_for_the_server(courses):
    project = courses("python")
    edit(project.root / ".env", "MCP_TRANSPORT=stdio", "MCP_TRANSPORT=STDIO")
    assert not miss(project.root, 7)


def test_watch_checks_again_on_save_and_moves_on(courses):
    project = courses("typescript")
    file = source(project, "tools/list_notes")
    edit(file, "log.info", "console.log")
    progress.save(project, progress.Progress("meet"))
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
            edit(file, "console.log", "log.info")
            assert "Lesson 2 of" in until("Waiting for you").partition("Lesson 1 is done")[2]
        finally:
            process.terminate()
            reader.join(60)
