"""The whole course, once in each language. test_pack.py takes it in the other locales."""

import re

from mcp_new.workshop.checker import check
from support import cli, files, own_checks, run
from support.workshop import journey, workshop

NAMES = {"python": "notes", "typescript": "notas"}


def test_each_start_fails_and_each_solution_passes(language, tmp_path, home, node24):
    cli("workshop", "start", NAMES[language], "--language", language, cwd=tmp_path)
    root = tmp_path / NAMES[language]
    assert not run("git", "status", "--short", cwd=root).stdout
    mine = tmp_path / "my-notes"
    mine.mkdir()
    (mine / "diary.md").write_text("Mine.")
    (root / ".env").write_text(f"NOTES_DIR='{mine}'\n")
    before = files(home)

    lessons = journey(root).course.lessons
    for lesson in lessons:
        learner = journey(root)
        assert learner.lesson == lesson
        miss = check(learner, lesson).miss
        assert miss and miss.goal != learner.course.t("runs"), (lesson.id, miss)
        learner.solve(lesson, saved := [])
        # The only file of the learner's own that a solution replaces.
        assert [copy.stem for copy in saved] == ["lifespan"] * (lesson.id == "api")
        learner = journey(root)
        assert not check(learner, lesson).miss  # Which tries the earlier lessons again.
        learner.finish()

    # The progress has come through lesson 9's `mcp-new update`.
    assert journey(root).progress.done == [lesson.id for lesson in lessons]
    assert len(re.findall("✓", workshop(root / "src", "status").stdout)) == len(lessons)
    assert files(mine) == {"diary.md": b"Mine."}
    assert {name for name in files(home) if not name.startswith(".local/")} <= set(before)
    (root / ".env").write_text((root / ".env").read_text().replace("NOTES_DIR", "# NOTES_DIR"))
    own_checks(journey(root).project)
