"""What the workshop's commands show."""

import shutil
import textwrap
from pathlib import Path
from typing import TYPE_CHECKING

from ..workshop.course import Lesson
from ..workshop.journey import Journey
from . import output

if TYPE_CHECKING:
    from ..checks.finding import Finding
    from ..workshop.checker import Verdict

_MOST_LINES = 14


def heading(journey: Journey) -> None:
    lesson, course = journey.lesson, journey.course
    text = course.t("heading", number=lesson.number, last=len(course.lessons), title=lesson.title)
    output.result(output.style(text, bold=True))


def overview(journey: Journey) -> None:
    t, progress = journey.course.t, journey.progress
    for lesson in journey.course.lessons:
        mark, note = " ", t("minutes", minutes=lesson.minutes)
        if lesson.id in progress.done:
            mark, note = output.style("✓", "green"), t("done")
        elif lesson.id in progress.skipped:
            mark, note = "-", t("skipped")
        arrow = ">" if lesson.id == progress.current and not journey.is_over else " "
        output.result(f"{arrow}{mark} {lesson.number:>2}. {lesson.title} ({note})")


def verdict(journey: Journey, found: "Verdict") -> None:
    from ..probe.text import printable

    t, miss = journey.course.t, found.miss
    for goal in found.met:
        output.result(f"{output.style('✓', 'green')} {goal}")
    if not miss:
        return
    output.result(f"{output.style('✗', 'red', bold=True)} {miss.goal}\n")
    name, colon, line = (
        miss.file.rpartition(":") if miss.file[-1:].isdigit() else (miss.file, "", "")
    )
    file = name and output.nearby(journey.project.root / name) + colon + line
    rows = {"sent": miss.sent, "expected": miss.expected, "got": miss.got, "cause": miss.cause}
    width = max(shutil.get_terminal_size().columns, 40) - 15
    for key, text in rows.items():
        lines = printable(text[:4000]).splitlines()
        lines = [part for each in lines for part in _wrapped(each, width)]
        lines[_MOST_LINES:] = ["…"] if lines[_MOST_LINES:] else []
        for number, each in enumerate(lines):
            output.result(f"  {'' if number else t(key):<12}{each}".rstrip())
    if file:
        output.result(f"  {t('open'):<12}{output.style(file, 'cyan')}")
    output.result(f"\n{t('stuck')}")


def _wrapped(line: str, width: int) -> list[str]:
    """Quoted code is indented, and stays whole so that a caret is under its character."""
    return [line] if line.startswith("    ") else textwrap.wrap(line, width) or [""]


def questions(journey: Journey, lesson: Lesson, *, answered: bool) -> str:
    """In Markdown. A terminal cannot fold the answers, so they have a command of their own."""
    t = journey.course.t
    items = [
        f"{number}. {question}" + (f"\n\n   {answer}" if answered else "")
        for number, (question, answer) in enumerate(journey.course.questions(lesson), 1)
    ]
    ending = "" if answered else t("see_answers", number=lesson.number)
    return "\n\n".join([f"## {t('questions')}", *items, ending])


def finding(found: "Finding") -> str:
    """Show one of the doctor's findings, and return its severity."""
    marks = {"ok": ("✓", "green"), "warning": ("!", "yellow"), "error": ("✗", "red")}
    lines = f"{found.evidence}\n{found.remedy}".strip().splitlines()
    output.result(f"{output.style(*marks[found.severity])} " + "\n  ".join(lines))
    return found.severity


def saved(journey: Journey, copies: list[Path]) -> None:
    for copy in copies:
        output.result(journey.course.t("saved", path=output.nearby(copy)))
