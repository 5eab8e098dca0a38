"""What a check runs on: throwaway data, and the learner's server pointed at it."""

import random
import tempfile
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, closing, contextmanager, suppress
from pathlib import Path
from typing import Any

from ... import toolchains
from ...checks import project_state
from ...checks.finding import Findings
from ...errors import Failure
from ...probe import sdk
from ...probe.data import Json
from ...probe.session import Session
from ...probe.targets import Target, command
from ...project import Project
from ..course import Course, Lesson
from ..environment import environment
from . import api
from .answer import Step

TIMEOUT = 30


class Bench:
    def __init__(
        self,
        project: Project,
        course: Course,
        lessons: Sequence[Lesson],
        scratch: Path,
        stack: ExitStack,
    ) -> None:
        self.project = project
        self.course = course
        self.lesson = lessons[0]
        self.scratch = scratch
        self.stack = stack
        self.t = course.t
        self._plans = {
            lesson.id: course.plan(lesson, unseen=_unseen(), scratch=scratch.as_posix())
            for lesson in lessons
        }
        self.api: api.StandIn | None = None
        self.logged: list[str] = []  # The lines of the servers' stderr.
        self.kept: dict[str, Any] = {}  # What one step starts and later steps use.
        self.reply = "decline"  # What the user says when a tool asks first.
        self.questions: list[str] = []
        self._session: Session | None = None
        self._is_built = False
        # These win over the learner's .env, so no check reaches the learner's own data.
        self.settings = {
            "NOTES_DIR": str(scratch / "notes"),
            "DATABASE_PATH": str(scratch / "data.db"),
            "LOG_LEVEL": "error",
            "PYTHONWARNINGS": "ignore",
            "PYTHONUTF8": "1",
            "NODE_OPTIONS": "--enable-source-maps --no-warnings",
        }
        (scratch / "notes").mkdir()
        for plan in self._plans.values():
            self._furnish(plan)

    def turn_to(self, lesson: Lesson) -> dict[str, Step]:
        self.lesson = lesson
        return self.steps

    @property
    def plan(self) -> dict[str, Any]:
        return self._plans[self.lesson.id]

    @property
    def steps(self) -> dict[str, Step]:
        return dict(self.plan["checks"])

    def build(self) -> None:
        if not self._is_built:
            if self.project.language == "typescript":
                sdk.preload()
            toolchains.of(self.project).prepare()
            # In a copied project, say, the server would be the one in the old folder.
            for finding in project_state.blockers(self.project, Findings(self.project.locale)):
                raise Failure(finding.evidence, finding.remedy)
            self._is_built = True

    def connect(self, target: Target) -> Session:
        session = Session(
            target,
            elicit=self._answer,
            timeout=TIMEOUT,
            locale=self.project.locale,
            on_log=self.logged.append,
        )
        self.stack.callback(session.close, 0)
        return session.__enter__()

    @property
    def session(self) -> Session:
        """The server over stdio. The steps share it."""
        if not self._session:
            self.build()
            settings = self.api.settings if self.api else {}
            self._session = self.connect(command(self.project, **settings))
        return self._session

    def hang_up(self, session: Session) -> str:
        """Stop a server, and return its log, which is complete only then."""
        session.close()  # A signal could add lines of its own.
        if session is self._session:
            self._session = None
        return session.stderr

    def _answer(self, question: Json) -> Json:
        self.questions.append(question.get("message", ""))
        if self.reply == "decline":
            return {"action": "decline"}
        fields = question.get("requestedSchema", {}).get("properties", {})
        boxes = [name for name, field in fields.items() if field.get("type") == "boolean"]
        if self.reply == "unticked" and not boxes:
            return {"action": "cancel"}
        return {"action": "accept", "content": dict.fromkeys(boxes, self.reply == "accept")}

    def _furnish(self, plan: dict[str, Any]) -> None:
        for name, text in plan.get("files", {}).items():
            (self.scratch / name).parent.mkdir(parents=True, exist_ok=True)
            (self.scratch / name).write_bytes(text.encode())
        for name, target in plan.get("links", {}).items():
            with suppress(OSError):  # Windows may not allow it. The name is then just missing.
                (self.scratch / name).symlink_to(self.scratch / target)
        if script := plan.get("database"):
            import sqlite3

            with closing(sqlite3.connect(self.settings["DATABASE_PATH"])) as database:
                database.executescript(script)
        if "api" in plan:
            self.api = self.stack.enter_context(api.serving(**plan["api"]))


@contextmanager
def prepared(project: Project, course: Course, lessons: Sequence[Lesson]) -> Iterator[Bench]:
    with ExitStack() as stack:
        scratch = stack.enter_context(tempfile.TemporaryDirectory(ignore_cleanup_errors=True))
        bench = Bench(project, course, lessons, Path(scratch).resolve(), stack)
        stack.enter_context(environment(bench.settings))
        yield bench


def _unseen() -> dict[str, str]:
    """Six made-up words, new each time, so that no answer can be hard-coded."""
    syllables = [first + second for first in "bdfgklmprstvz" for second in "aeiou"]
    drawn = iter(random.sample(syllables, 24))
    return {key: "".join(next(drawn) for _ in range(4)) for key in "abcxyz"}
