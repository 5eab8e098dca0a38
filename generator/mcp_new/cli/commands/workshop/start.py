"""`mcp-new workshop start`."""

from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from ... import output
from .options import Language, Locale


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
    from .... import toolchains
    from ....scaffold.create import commit
    from ....workshop.journey import begin
    from ... import lessons, steps

    options = {"locale": locale, "language": language}
    given = {key: value for key, value in options.items() if value}
    asks = not yes and output.has_terminal()
    journey = begin(name, given, [key for key in options if asks and key not in given])
    project, t = journey.project, journey.course.t
    output.done(project.messages("create")("written", path=output.nearby(project.root)))
    try:
        steps.install(project)
    finally:
        if (outcome := commit(project)) != "git_done":
            output.warn(project.messages("create")(outcome))
    steps.verify(project)
    output.result()
    lessons.overview(journey)
    output.result(f"\n{t('begin')}")
    go = toolchains.shell.line(["cd", output.nearby(project.root)])
    for command in [go] * (project.root != Path.cwd()) + ["mcp-new workshop status"]:
        output.result(f"  {output.style(command, 'cyan')}")
