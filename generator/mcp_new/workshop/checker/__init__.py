"""Judge a lesson by what the learner's server does. lesson.yml says what to ask and expect."""

import re
from dataclasses import dataclass, field, replace

from ...errors import Failure
from ...probe.problem import Problem
from ..course import Lesson
from ..journey import Journey
from . import actions, causes, expect
from .answer import Step
from .bench import Bench, prepared
from .blame import blame


@dataclass(frozen=True)
class Miss:
    goal: str
    sent: str
    expected: str
    got: str
    cause: str
    file: str  # With its line, if that is known.
    hint: str  # In Markdown.


@dataclass
class Verdict:
    met: list[str] = field(default_factory=list)  # The goals before the first miss.
    miss: Miss | None = None


def check(journey: Journey, lesson: Lesson) -> Verdict:
    course, verdict = journey.course, Verdict()
    # Latest first, since lesson 1 ends by stopping the server.
    earlier = list(filter(journey.is_behind, reversed(course.lessons[: lesson.number - 1])))
    with prepared(journey.project, course, [lesson, *earlier]) as bench:
        for name, step in bench.turn_to(lesson).items():
            if miss := _attempt(bench, name, step):
                return Verdict(verdict.met, miss)
            verdict.met.append(course.goal(lesson, name))
        for each in earlier:
            for name, step in bench.turn_to(each).items():
                if "node" in step and _attempt(bench, name, step):
                    break  # That lesson cannot run on this Node, which is no fault of the code.
                if actions.is_quick(step) and (miss := _attempt(bench, name, step)):
                    heading = course.t("earlier_broke", number=each.number)
                    return Verdict(verdict.met, replace(miss, goal=f"{heading}\n  {miss.goal}"))
    if earlier:
        verdict.met.append(course.t("earlier_works"))
    return verdict


def _attempt(bench: Bench, name: str, step: Step) -> Miss | None:
    file = step.get("file", bench.plan.get("file", ""))
    try:
        answer = actions.perform(bench, step)
    except Failure as failure:
        return _not_running(bench, failure, file)
    if not (gap := expect.first_gap(bench, step, answer)):
        return None
    if "host" in step and answer.absent:  # No code has run, so no code is at fault.
        file = ""
    cause = causes.find(bench, step, answer, answer.file or file)
    hint = cause.hint or bench.course.advice(bench.lesson, name)
    goal = bench.course.goal(bench.lesson, name)
    return Miss(goal, answer.sent, *gap, cause.text, cause.place, hint)


def _not_running(bench: Bench, failure: Failure, file: str) -> Miss:
    """It does not build, start or answer."""
    t = bench.t
    crash = failure.log if isinstance(failure, Problem) else ""
    place, log = blame(bench.project, crash or failure.cause)
    if place:
        got = t("broken")
    elif isinstance(failure, Problem):
        got = failure.summary
    else:
        got, log = f"{failure.cause}\n{failure.remedy}", ""
    hint = "default_last" if re.search(r"\.(min|max) is not a function", log) else "runs_hint"
    return Miss(t("runs"), "", "", got, log, place or file, t(hint))
