"""One learner's way through the course."""

import shutil
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Self

from .. import toolchains
from ..i18n import Messages, known_locale, user_locale
from ..project import Project, load, root_of
from . import edits, progress
from .course import STARTER, Course, Lesson
from .edits import Edit
from .progress import Progress
from .recipe import Recipe

KINDS = ("tools", "resources", "prompts")


def project_here() -> Project:
    """As `project.find`, but a learner who is outside their project needs other advice."""
    here = Path.cwd()
    if root := root_of(here):
        return load(root)
    started = sorted(file.parents[1].name for file in here.glob(f"*/{progress.FILE}"))
    t = Messages("workshop", user_locale())
    go = toolchains.shell.line(["cd", started[0] if started else t("some_folder")])
    raise t.failure("outside", folder=here, command=go)


def course_of(project: Project) -> Course:
    uv = "uv" if shutil.which("uv") else toolchains.shell.line([toolchains.uv()])
    return Course(project.language, known_locale(project.locale), project.slug, project.package, uv)


def begin(path: Path, answers: Mapping[str, Any], ask: Sequence[str] = ()) -> "Journey":
    """Make a notes project with the starter's logic and none of its components."""
    from ..scaffold.create import create

    project = create(path, {**answers, "starter": STARTER}, ask=ask)
    for kind in KINDS:
        for file in [*project.source_dir.glob(f"{kind}/*"), *project.root.glob(f"tests/{kind}/*")]:
            if file.name == "index.ts":
                file.write_bytes(file.read_bytes().splitlines(keepends=True)[0])
            else:
                file.unlink()
    journey = Journey.anew(project)
    journey.goto(1, [])
    return journey


@dataclass
class Journey:
    project: Project
    course: Course
    progress: Progress

    @classmethod
    def of(cls, project: Project) -> Self:
        return cls(project, course_of(project), progress.load(project))

    @classmethod
    def anew(cls, project: Project) -> Self:
        course = course_of(project)
        return cls(project, course, Progress(course.lessons[0].id))

    @classmethod
    def recovered(cls, project: Project) -> Self:
        """As `of`, but a clone has no progress file: take it that each lesson in it was done."""
        if (project.root / progress.FILE).exists():
            return cls.of(project)
        journey = cls.anew(project)
        opened = [
            lesson
            for lesson in journey.course.lessons
            if (names := journey.course.files(lesson, "start"))
            and all((project.root / name).exists() for name in names)
        ]
        if journey.lesson not in opened:
            raise journey.course.t.failure("not_started", root=project.root)
        before = journey.course.lessons[: opened[-1].number - 1]
        journey.progress.done = [lesson.id for lesson in before]
        return journey

    @property
    def lesson(self) -> Lesson:
        for lesson in self.course.lessons:
            if lesson.id == self.progress.current:
                return lesson
        raise self.course.t.failure("unknown_lesson", id=self.progress.current)

    def is_behind(self, lesson: Lesson) -> bool:
        return lesson.id in self.progress.done + self.progress.skipped

    @property
    def is_over(self) -> bool:
        return all(map(self.is_behind, self.course.lessons))

    @property
    def hints(self) -> list[str]:
        """The first is about the step that the last check missed."""
        hints = [self.progress.advice, *self.course.hints(self.lesson)]
        return list(dict.fromkeys(filter(None, hints)))

    def advise(self, hint: str) -> None:
        """After a miss. If it is another one than before, the hints start again."""
        if hint != self.progress.advice:
            self.progress.advice = hint
            self.progress.hints.pop(self.lesson.id, None)
            progress.save(self.project, self.progress)

    def next_hint(self) -> list[str]:
        """The hints that the learner has asked for, with one more than last time."""
        hints, shown = self.hints, self.progress.hints
        shown[self.lesson.id] = min(len(hints), shown.get(self.lesson.id, 0) + 1)
        progress.save(self.project, self.progress)
        return hints[: shown[self.lesson.id]]

    def finish(self) -> Lesson | None:
        """Record that the lesson's check passed, and open the next that is still to do."""
        lesson = self.lesson
        if lesson.id not in self.progress.done:
            self.progress.done.append(lesson.id)
        self._unskip(lesson)
        following = next((each for each in self.course.lessons if not self.is_behind(each)), None)
        self._open(following or lesson)
        return following

    def restore(self) -> None:
        """Bring back any of the lesson's files that were deleted."""
        missing = edits.plan(self.project, self.course.files(self.lesson, "start"), replace=False)
        edits.apply(self.project, missing, {})

    def solution(self, lesson: Lesson) -> list[Edit]:
        edited = edits.plan(self.project, self.course.files(lesson, "solution"), replace=True)
        names = {edit.name for edit in edited}
        missing = edits.plan(self.project, self.course.files(lesson, "start"), replace=False)
        return edited + [edit for edit in missing if edit.name not in names]

    def recipe(self, lesson: Lesson) -> Recipe:
        plan = self.course.plan(lesson, read=lambda name: edits.read(self.project, name) or "")
        return Recipe(**plan.get("solution", {}))

    def solve(self, lesson: Lesson, saved: list[Path]) -> None:
        """Apply a solution. Copies of the learner's files join `saved`, even if it then fails."""
        saved += edits.apply(self.project, self.solution(lesson), self._ours(lesson))
        self.project = self.recipe(lesson).follow(self.project)

    def goto(self, number: int, saved: list[Path]) -> None:
        """Solve the lessons before `number` that are still to do, and open it."""
        wanted = self.course.numbered(number)
        for lesson in self.course.lessons[: number - 1]:
            if not self.is_behind(lesson):
                self._open(lesson)
                self.solve(lesson, saved)
                self.progress.skipped.append(lesson.id)
        if wanted.id in self.progress.skipped:
            self._unsolve(wanted)
        self._open(wanted)

    def _open(self, lesson: Lesson) -> None:
        self.progress.current, self.progress.advice = lesson.id, ""
        self.restore()
        progress.save(self.project, self.progress)

    def _unsolve(self, lesson: Lesson) -> None:
        """Let a learner do a lesson that `goto` did for them, unless they have built on it."""
        start, solved = self.course.files(lesson, "start"), self.course.files(lesson, "solution")
        untouched = all(edits.read(self.project, name) == text for name, text in solved.items())
        if solved and untouched:
            reset = edits.plan(
                self.project, {n: start[n] for n in solved if n in start}, replace=True
            )
            edits.apply(self.project, reset, self._ours(lesson))
            self._unskip(lesson)

    def _unskip(self, lesson: Lesson) -> None:
        self.progress.skipped = [name for name in self.progress.skipped if name != lesson.id]

    def _ours(self, last: Lesson) -> dict[str, set[str]]:
        """Every text that the course has given each file, up to a lesson."""
        texts: dict[str, set[str]] = {}
        for lesson in self.course.lessons[: last.number]:
            for files in (
                self.course.files(lesson, "start"),
                self.course.files(lesson, "solution"),
            ):
                for name, text in files.items():
                    texts.setdefault(name, set()).add(text)
        return texts
