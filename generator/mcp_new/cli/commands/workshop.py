"""`mcp-new workshop`."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Literal

import typer
from typer import Argument, Option

from .. import output

if TYPE_CHECKING:
    from ...workshop.journey import Journey

Language = Annotated[Literal["python", "typescript"] | None, Option(help="Default: python.")]
Languages = Annotated[Literal["python", "typescript"] | None, Option(help="Default: both.")]
Locale = Annotated[Literal["en", "es"] | None, Option(help="English or Spanish. Default: en.")]
LANGUAGES = ("python", "typescript")


def start(
    name: Annotated[Path, Argument(help="The folder to create. Its last part names the project.")],
    language: Language = None,
    locale: Locale = None,
    yes: Annotated[bool, Option("--yes", "-y", help="Ask nothing: use the defaults.")] = False,
) -> None:
    """Make the project that you will work in.

    \b
    Example:
      mcp-new workshop start notas --language typescript
    """
    from ... import toolchains
    from ...i18n import Messages
    from ...scaffold.create import commit
    from ...workshop.journey import begin
    from .. import lessons, steps

    asks = not yes and output.has_terminal()
    usual = "es" if name.name.lower() == "notas" else "en"
    spoken = locale or (_choose("Language / Idioma", ("en", "es"), usual) if asks else usual)
    t = Messages("workshop", spoken)
    coded = language or (_choose(t("ask_language"), LANGUAGES, "python") if asks else "python")
    journey = begin(name, {"language": coded, "locale": spoken})
    project = journey.project
    output.done(project.messages("create")("written", path=lessons.nearby(project.root)))
    try:
        steps.install(project)
    finally:
        if (outcome := commit(project)) != "git_done":
            output.warn(project.messages("create")(outcome))
    steps.verify(project)
    output.result()
    lessons.overview(journey)
    output.result(f"\n{t('begin')}")
    go = toolchains.shell_line(["cd", lessons.nearby(project.root)])
    for command in [go] * (project.root != Path.cwd()) + ["mcp-new workshop status"]:
        output.result(f"  {output.style(command, 'cyan')}")


def status() -> None:
    """Show your progress and the current lesson.

    \b
    Example:
      mcp-new workshop status
    """
    from .. import lessons, markdown

    journey = _journey()
    lessons.overview(journey)
    output.result()
    if journey.is_over and journey.lesson == journey.course.lessons[-1]:
        output.result(markdown.render(journey.course.t("over")))
        return
    lessons.heading(journey)
    output.result(f"\n{markdown.render(journey.course.text(journey.lesson))}")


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

    from ...workshop.watch import saves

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
    """Show one more hint.

    \b
    Example:
      mcp-new workshop hint
    """
    from .. import markdown

    journey = _journey()
    t, last = journey.course.t, len(journey.lesson.strings["hints"])
    hints = journey.next_hint()
    for number, text in enumerate(hints, 1):
        output.result(output.style(t("hint", number=number, last=last), bold=True))
        output.result(f"{markdown.render(text)}\n")
    output.result(t("more_hints" if len(hints) < last else "no_more_hints"))


def solution(
    apply: Annotated[bool, Option("--apply", help="Apply it, and save your version.")] = False,
) -> None:
    """Show how a solution differs from your files.

    \b
    Example:
      mcp-new workshop solution --apply
    """
    from ...probe.text import printable
    from .. import lessons, markdown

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
    from ...project import find
    from ...workshop.journey import Journey
    from .. import lessons

    journey = Journey.recovered(find())
    copies: list[Path] = []
    try:
        with output.step(journey.course.t("catching_up")):
            journey.goto(number, copies)
    finally:
        lessons.saved(journey, copies)
    lessons.heading(journey)
    output.result(journey.course.t("read_it"))


def doctor(
    language: Languages = None,
    locale: Locale = None,
    quick: Annotated[bool, Option("--quick", help="Do not rehearse, or download.")] = False,
) -> None:
    """Check that this computer is ready for the workshop.

    It also makes and starts a throwaway project, which downloads what the day needs.

    \b
    Example:
      mcp-new workshop doctor --language python
    """
    from ...i18n import Messages
    from ...workshop.doctor import examine, rehearse
    from .. import lessons

    t, languages = Messages("workshop", locale or "en"), [language] if language else LANGUAGES
    levels = [lessons.finding(each) for each in examine(languages, t.locale)]
    if not quick and "error" not in levels:
        output.note(f"… {t('rehearsing')}")
        levels += [lessons.finding(each) for each in rehearse(languages, t.locale)]
    worst = next(level for level in ("error", "warning", "ok") if level in levels)
    output.result(f"\n{output.style(t(f'doctor_{worst}'), bold=True)}")
    if worst == "error":
        raise typer.Exit(1)


def handout(
    language: Language = None,
    locale: Locale = None,
    file: Annotated[Path | None, Option("--output", "-o", help="The file to write.")] = None,
) -> None:
    """Write the lessons as one HTML file, to project or print.

    Inside a project, the language and locale are the project's by default.

    \b
    Example:
      mcp-new workshop handout --language typescript --locale es
    """
    from ...errors import Failure
    from ...project import find
    from ...workshop.handout import page, usual_course

    try:
        project = find()
        course = usual_course(language or project.language, locale or project.locale)
    except Failure:
        course = usual_course(language or "python", locale or "en")
    file = (file or Path(f"handout-{course.language}-{course.locale}.html")).expanduser()
    file.write_bytes(page(course).encode())
    output.result(str(file))


def pack(
    language: Languages = None,
    locale: Locale = None,
    file: Annotated[Path | None, Option("--output", "-o", help="The .tar.gz to write.")] = None,
) -> None:
    """Make a kit for a room with no network.

    It holds mcp-new, the projects' dependencies, the Inspector and the handouts, for computers
    with this one's system, processor and version of Python.

    \b
    Example:
      mcp-new workshop pack --language python
    """
    from ...i18n import Messages
    from ...workshop.pack import build, default_name

    t, file = Messages("workshop", locale or "en"), (file or Path()).expanduser()
    file = file / default_name() if file.is_dir() else file
    if not file.parent.is_dir():
        raise t.failure("no_folder", folder=file.parent)
    build(file, [language] if language else LANGUAGES, t, lambda text: output.step(text, text))
    output.note(t("packed", size=file.stat().st_size // 10**6))
    output.result(str(file))


def _journey() -> "Journey":
    from ...project import find
    from ...workshop.journey import Journey

    return Journey.of(find())


def _check(journey: "Journey") -> bool:
    from ...workshop import checker
    from .. import lessons

    t = journey.course.t
    lessons.heading(journey)
    journey.restore()
    verdict = checker.check(journey, journey.lesson)
    lessons.verdict(journey, verdict)
    if verdict.miss:
        return False
    output.result(
        f"\n{output.style(t('passed', number=journey.lesson.number), 'green', bold=True)}"
    )
    if following := journey.finish():
        output.result(
            f"{t('next', number=following.number, title=following.title)}\n{t('read_it')}"
        )
    else:
        from .. import markdown

        output.result(markdown.render(t("over")))
    return True


def _choose(question: str, choices: tuple[str, ...], default: str) -> str:
    while True:
        typed = typer.prompt(f"{question} ({'/'.join(choices)})", default, err=True)
        found = [choice for choice in choices if choice.startswith(typed.strip().lower())]
        if len(found) == 1:
            return found[0]


def register(app: typer.Typer) -> None:
    group = typer.Typer(
        no_args_is_help=True,
        rich_markup_mode=None,
        help="Learn or teach server authoring, lesson by lesson.\n\n"
        "\b\nExample:\n  mcp-new workshop start notes",
    )
    for command in (start, status, check, hint, solution, goto, doctor, handout, pack):
        group.command()(command)
    app.add_typer(group, name="workshop")
