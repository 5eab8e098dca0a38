"""An update touches only what it wrote, whatever else happens in the project while it runs."""

import signal
import subprocess
import time
from contextlib import ExitStack, contextmanager

import pytest

from mcp_new import project as projects
from mcp_new.errors import Failure
from mcp_new.scaffold.journal import applied
from mcp_new.scaffold.lock import locked
from mcp_new.scaffold.plan import Change
from support import MCP_NEW, commit_all, files, render, run
from support.edits import append


@contextmanager
def started(project, *args):
    argv, pipe = [*MCP_NEW, *args], subprocess.PIPE
    with subprocess.Popen(argv, cwd=project.root, stdout=pipe, stderr=pipe, text=True) as process:
        try:
            yield process
        finally:
            process.kill()


def test_ctrl_c_undoes_the_update_and_keeps_what_was_saved_meanwhile(new_project, tmp_path):
    project, proving = new_project(), tmp_path / "proving"
    stall = f"open({str(proving)!r}, 'w').close()\n__import__('time').sleep(50)\n"
    append(project.source_dir / "server.py", stall)
    commit_all(project.root)
    expected = files(project.root)
    saved = {".env": "API_KEY=mine\n", "README.md": "Mine.\n", "plan.txt": "Mine.\n"}
    with started(project, "update", "--set", "auth=token") as update:
        while not proving.exists() and update.poll() is None:
            time.sleep(0.05)
        for name, text in saved.items():
            append(project.root / name, text)
            expected[name] = expected.get(name, b"") + text.encode()
        update.send_signal(signal.SIGINT)
        assert "Traceback" not in update.communicate(timeout=60)[1]
    assert proving.exists() and update.returncode != 0
    assert files(project.root) == expected
    status = run("git", "status", "--porcelain", cwd=project.root).stdout
    assert status.splitlines() == [" M README.md", "?? plan.txt"]


@pytest.mark.parametrize(
    ("before", "after", "saved", "left", "is_named"),
    [
        (b"a\nb\nc\n", b"A\nb\nc\n", b"A\nb\nmine\n", b"a\nb\nmine\n", False),
        (b"a\r\nb\r\n", b"A\r\nb\r\n", b"A\r\nb\r\nmine\r\n", b"a\r\nb\r\nmine\r\n", False),
        (b"a\nb\nc\n", b"A\nb\nc\n", b"a\nb\nmine\n", b"a\nb\nmine\n", False),  # An old buffer.
        (b"a\n", b"A\n", b"mine\n", b"mine\n", True),
        (b"a\n", b"A\n", None, None, True),
        (b"a\n", None, b"mine\n", b"mine\n", True),
        (None, b"A\n", b"A\nmine\n", b"A\nmine\n", True),
        (None, b"A\n", None, None, False),
    ],
)
def test_a_rollback_never_costs_an_edit(
    shared_project, tmp_path, before, after, saved, left, is_named
):
    project, file, said = at(shared_project, tmp_path), tmp_path / "project/file", []
    if before:
        file.write_bytes(before)
    with (
        pytest.raises(KeyboardInterrupt),
        applied(project, [Change("file", before, after)], said.append),
    ):
        file.write_bytes(saved) if saved else file.unlink()
        raise KeyboardInterrupt
    assert files(project.root).get("file") == left
    assert ["You edited file" in line for line in said] == [True] * is_named


def at(shared_project, tmp_path):
    """A project that is only its answers."""
    answers = shared_project(language="python", starter="blank").root / projects.ANSWERS_FILE
    (tmp_path / "project").mkdir()
    (tmp_path / "project" / answers.name).write_bytes(answers.read_bytes())
    return projects.load(tmp_path / "project")


def test_a_file_saved_after_the_plan_was_made_is_not_written_over(shared_project, tmp_path):
    project = at(shared_project, tmp_path)
    (project.root / "second").write_text("mine")
    before = files(project.root)
    changes = [Change("first", None, b"new"), Change("second", None, b"new")]
    with pytest.raises(Failure, match="second was edited"), applied(project, changes, pytest.fail):
        pass
    assert files(project.root) == before


def test_of_two_updates_at_once_one_is_applied_whole(tmp_path):
    project = render(tmp_path / "demo")
    commit_all(project.root)
    update = ["update", "--no-install", "--set"]
    with ExitStack() as stack:
        with locked(project, pytest.fail):
            both = [
                stack.enter_context(started(project, *update, f"{key}=true"))
                for key in ("docker", "ci")
            ]
            assert all("Waiting" in each.stderr.readline() for each in both)
        statuses = [each.wait(120) for each in both]
    assert sorted(statuses) == [0, 1]
    answers = projects.load(project.root).answers
    present = [(project.root / name).exists() for name in ("Dockerfile", ".github")]
    assert [answers["docker"], answers["ci"]] == present == [status == 0 for status in statuses]


@pytest.mark.parametrize("args", [["tool", "later"], ["setting", "LATER"]])
def test_add_waits_for_an_update(tmp_path, args):
    project = render(tmp_path / "demo")
    before = files(project.root)
    with ExitStack() as stack:
        with locked(project, pytest.fail):
            add = stack.enter_context(started(project, "add", *args))
            assert "Waiting" in add.stderr.readline() and files(project.root) == before
        assert add.wait(120) == 0
    assert files(project.root) != before
