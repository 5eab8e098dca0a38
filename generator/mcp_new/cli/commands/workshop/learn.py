"""The workshop's commands for a lesson in progress."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer
from typer import Argument, Option

from ... import output

if TYPE_CHECKING:
    from ....workshop.journey import Journey


def status() -> None:
    """Show your progress and the current lesson.

    \b
    Example:
      mcp-new workshop status
    """
    from ... import lessons, markdown

    journey = _journey()
    lessons.overview(journey)
    output.result()
    if journey.is_over and journey.lesson == journey.course.lessons[-1]:
        output.result(markdown.render(journey.course.t("over")))
        return
    lessons.heading(journey)
    questions = lessons.questions(journey, journey.lesson, answered=False)
    for text in (journey.course.text(journey.lesson), questions):
        output.result(f"\n{markdown.render(text)}")


def check(
    watch: Annotated[bool, Option("--watch", help="Check again each time you save.")] = False,
) -> None:
    """Check your server, and move on if the lesson is done.

    \b
    Example:
      mcp-new workshop check --watch
    """
    if not watch:
        raise typer.Exit(0 if _check(_journey()) else 1)

    from ....workshop.watch import saves

    first = _journey()
    try:
        for _ in saves(first.project):
            journey = _journey()  # Another terminal may have run `goto` or `update`.
            passed = _check(journey)
            if passed and journey.is_over:
                return
            if passed:
                output.result()
                status()
            output.note(f"\n{first.course.t('watching')}\n")
    except KeyboardInterrupt:
        output.note()


def hint() -> None:
    """Show one more hint. The first is about the step that your last check missed.

    \b
    Example:
      mcp-new workshop hint
    """
    from ... import markdown

    journey = _journey()
    t, last = journey.course.t, len(journey.hints)
    hints = journey.next_hint()
    for number, text in enumerate(hints, 1):
        output.result(output.style(t("hint", number=number, last=last), bold=True))
        output.result(f"{markdown.render(text)}\n")
    output.result(t("more_hints" if len(hints) < last else "no_more_hints"))


def answers(
    number: Annotated[
        int | None, Argument(metavar="N", help="Default: the current lesson.")
    ] = None,
) -> None:
    """Show the answers to a lesson's two questions.

    \b
    Example:
      mcp-new workshop answers 3
    """
    from ... import lessons, markdown

    journey = _journey()
    lesson = journey.lesson if number is None else journey.course.numbered(number)
    output.result(markdown.render(lessons.questions(journey, lesson, answered=True)))


def wire(
    name: Annotated[
        str | None, Argument(metavar="TOOL", help="Without one, list the tools.")
    ] = None,
    pairs: Annotated[list[str] | None, Argument(metavar="KEY=VALUE", help="Its arguments.")] = None,
) -> None:
    """Show the JSON-RPC request and answer of a call to your server.

    \b
    Example:
      mcp-new workshop wire search_notes query=tomatoes
    """
    from ....probe.text import printable_json
    from ....workshop.wire import exchange
    from ... import markdown

    journey = _journey()
    request, answer = exchange(journey.project, name, pairs or [])
    for heading, message in {"wire_request": request, "wire_answer": answer}.items():
        output.result(output.style(journey.course.t(heading), bold=True))
        output.result(f"{markdown.highlight(printable_json(message), 'json')}\n")


def solution(
    apply: Annotated[bool, Option("--apply", help="Apply it, and save your version.")] = False,
) -> None:
    """Show how a solution differs from your files.

    \b
    Example:
      mcp-new workshop solution --apply
    """
    from ....probe.text import printable
    from ... import lessons, markdown

    journey = _journey()
    t, lesson = journey.course.t, journey.lesson
    edits, steps = journey.solution(lesson), journey.recipe(lesson).steps(journey.project)
    for edit in edits:
        output.result(markdown.highlight(printable(edit.diff()), "diff"))
    for step in steps:
        output.result(step)
    if not (edits or steps):
        output.note(t("same_as_solution"))
    elif apply:
        copies: list[Path] = []
        try:
            with output.step(t("applying"), t("applied")):
                journey.solve(lesson, copies)
        finally:
            lessons.saved(journey, copies)
    else:
        output.note(f"\n{t('how_to_apply')}")


def goto(number: Annotated[int, Argument(metavar="N", help="The lesson to open.")]) -> None:
    """Go to a lesson, filling in those that you missed.

    Lessons that you passed are not redone. A file of yours is saved before it is replaced.

    \b
    Example:
      mcp-new workshop goto 4
    """
    from ....workshop.journey import Journey, project_here
    from ... import lessons

    journey = Journey.recovered(project_here())
    copies: list[Path] = []
    try:
        with output.step(journey.course.t("catching_up")):
            journey.goto(number, copies)
    finally:
        lessons.saved(journey, copies)
    lessons.heading(journey)
    output.result(journey.course.t("read_it"))


def _journey() -> "Journey":
    from ....workshop.journey import Journey, project_here

    return Journey.of(project_here())


def _check(journey: "Journey") -> bool:
    from ....workshop import checker
    from ... import lessons

    t = journey.course.t
    lessons.heading(journey)
    journey.restore()
    verdict = checker.check(journey, journey.lesson)
    lessons.verdict(journey, verdict)
    if verdict.miss:
        journey.advise(verdict.miss.hint)
        return False
    output.result(
        f"\n{output.style(t('passed', number=journey.lesson.number), 'green', bold=True)}"
    )
    if following := journey.finish():
        output.result(
            f"{t('next', number=following.number, title=following.title)}\n{t('read_it')}"
        )
    else:
        from ... import markdown

        output.result(markdown.render(t("over")))
    return True
