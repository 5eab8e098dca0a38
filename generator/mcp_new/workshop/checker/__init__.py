"""Judge a lesson by what the learner's server does. lesson.yml says what to ask and expect."""

from dataclasses import dataclass, field

from ...errors import Failure
from ...probe.problem import Problem
from ..course import Lesson
from ..journey import Journey
from . import actions, expect
from .bench import prepared
from .blame import blame


@dataclass(frozen=True)
class Miss:
    goal: str
    sent: str
    expected: str
    got: str
    log: str  # Where the learner's code went wrong, in the words of its runtime.
    file: str  # With its line, if that is known.


@dataclass
class Verdict:
    met: list[str] = field(default_factory=list)  # The goals before the first miss.
    miss: Miss | None = None


def check(journey: Journey, lesson: Lesson) -> Verdict:
    course, project, verdict = journey.course, journey.project, Verdict()
    with prepared(project, course, lesson) as bench:
        for name, step in bench.steps.items():
            goal, file = course.goal(lesson, name), step.get("file", bench.plan.get("file", ""))
            try:
                answer = actions.perform(bench, step)
            except Failure as failure:  # It does not build, start or answer.
                crash = failure.log if isinstance(failure, Problem) else ""
                place, log = blame(project, crash or failure.cause)
                if place:
                    got = course.t("broken")
                elif isinstance(failure, Problem):
                    got = failure.summary
                else:
                    got, log = f"{failure.cause}\n{failure.remedy}", ""
                verdict.miss = Miss(course.t("runs"), "", "", got, log, place or file)
                break
            if gap := expect.first_gap(bench, step, answer):
                place, log = blame(project, answer.log() if answer.error else "")
                log = log if place else ""  # A refusal is logged too, and is no crash.
                verdict.miss = Miss(goal, answer.sent, *gap, log, place or answer.file or file)
                break
            verdict.met.append(goal)
    return verdict
