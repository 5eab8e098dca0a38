"""The workshop's commands for the days before it."""

from pathlib import Path
from typing import Annotated

import typer
from typer import Option

from ... import output
from .options import LANGUAGES, Language, Languages, Locale, MessageLocale


def doctor(
    language: Languages = None,
    locale: MessageLocale = None,
    quick: Annotated[bool, Option("--quick", help="Do not rehearse, or download.")] = False,
) -> None:
    """Check that this computer is ready for the workshop.

    It also makes and starts a throwaway project, which downloads what the day needs.

    \b
    Example:
      mcp-new workshop doctor --language python
    """
    from ....i18n import Messages, user_locale
    from ....workshop.doctor import examine, rehearse
    from ... import lessons

    t = Messages("workshop", locale or user_locale())
    languages = [language] if language else LANGUAGES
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
    from ....errors import Failure
    from ....i18n import known_locale
    from ....project import find
    from ....workshop.handout import page, usual_course

    try:
        project = find()
        course = usual_course(language or project.language, locale or known_locale(project.locale))
    except Failure:
        course = usual_course(language or "python", locale or "en")
    file = (file or Path(f"handout-{course.language}-{course.locale}.html")).expanduser()
    file.write_bytes(page(course).encode())
    output.result(str(file))


def pack(
    language: Languages = None,
    locale: MessageLocale = None,
    file: Annotated[Path | None, Option("--output", "-o", help="The .tar.gz to write.")] = None,
) -> None:
    """Make a kit for a room with no network.

    It holds mcp-new, the projects' dependencies, the Inspector and the handouts, for computers
    with this one's system, processor and version of Python.

    \b
    Example:
      mcp-new workshop pack --language python
    """
    from ....i18n import Messages, user_locale
    from ....workshop.pack import build, default_name

    t, file = Messages("workshop", locale or user_locale()), (file or Path()).expanduser()
    file = file / default_name() if file.is_dir() else file
    if not file.parent.is_dir():
        raise t.failure("no_folder", folder=file.parent)
    build(file, [language] if language else LANGUAGES, t, lambda text: output.step(text, text))
    output.note(t("packed", size=file.stat().st_size // 10**6))
    output.result(str(file))
