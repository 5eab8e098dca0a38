"""`mcp-new create`."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any, Literal

import typer
from typer import Option

from ...source import catalog
from .. import api_choice, output

if TYPE_CHECKING:
    from ...openapi.revision import Revision
    from ...project import Project

# Each of these flags answers the copier.yml question of the same name, which has its default.
QUESTIONS = (
    *("language", "starter", "engine", "components", "transport", "auth", "locale"),
    *("description", "docker", "ci", "publish", "template"),
)


def _one_of(names: list[str], help: str) -> Any:
    """A flag whose values the template lists. Copier judges it, since a fork may have others."""
    return Option(metavar=f"<{'|'.join(names)}>", autocompletion=lambda: names, help=help)


_STARTER = _one_of(
    catalog.starters(catalog.installed_root()), "Default: blank, or the starter that NAME names."
)
_LOCALE = _one_of(
    catalog.locales(catalog.installed_root()), "The project's human language. Default: en."
)


def create(
    context: typer.Context,
    name: Annotated[
        Path | None,
        typer.Argument(metavar="NAME", help="The folder. Its last part names the project."),
    ] = None,
    language: Annotated[
        Literal["python", "typescript"] | None, Option(help="Default: python.")
    ] = None,
    starter: Annotated[str | None, _STARTER] = None,
    engine: Annotated[
        Literal["sqlite", "postgres"] | None,
        Option(help="For the database starter, which it implies. Default: sqlite."),
    ] = None,
    openapi: Annotated[
        str | None,
        Option(metavar="FILE_OR_URL", help="Make tools of an OpenAPI description. Implies api."),
    ] = None,
    include: api_choice.Include = None,
    exclude: api_choice.Exclude = None,
    writes: api_choice.Writes = False,
    catalog: api_choice.Catalog = False,
    components: Annotated[
        str | None, Option(help="Any of tools,resources,prompts. Default: all three.")
    ] = None,
    transport: Annotated[
        Literal["stdio", "http"] | None, Option(help="Default: stdio, or http with --auth.")
    ] = None,
    auth: Annotated[
        Literal["none", "token", "oauth"] | None, Option(help="For HTTP. Default: none.")
    ] = None,
    locale: Annotated[str | None, _LOCALE] = None,
    description: Annotated[str | None, Option(help="One line for the manifest and README.")] = None,
    docker: Annotated[bool, Option("--docker", help="Add a Dockerfile and deploy files.")] = False,
    ci: Annotated[bool, Option("--ci", help="Add a GitHub Actions workflow.")] = False,
    publish: Annotated[bool, Option("--publish", help="Add the files to distribute it.")] = False,
    template: Annotated[
        str | None, Option(metavar="URL", help="Use a team's fork of the template.")
    ] = None,
    no_install: Annotated[
        bool, Option("--no-install", help="Do not install dependencies or start the server.")
    ] = False,
    no_git: Annotated[bool, Option("--no-git", help="Do not make a git repository.")] = False,
    yes: Annotated[bool, Option("--yes", "-y", help="Ask nothing: use the defaults.")] = False,
) -> None:
    """Create a server, and prove that it starts.

    \b
    Examples:
      mcp-new create notas
      mcp-new create pets --openapi openapi.yaml
      mcp-new create shop --language typescript --transport http --yes
    """
    from ... import toolchains
    from ...errors import UsageError
    from ...i18n import Messages, user_locale
    from ...scaffold import create as scaffold
    from .. import steps

    given = {key: context.params[key] for key in QUESTIONS}
    answers = {key: value for key, value in given.items() if value not in (None, False)}
    if engine and answers.setdefault("starter", "database") != "database":
        raise Messages("create", locale or user_locale()).failure("engine_alone", UsageError)
    if components is not None:
        answers["components"] = components.replace(",", " ").split()
    revision = _read_api(context.params, answers)
    project = scaffold.create(name, answers, interactive=not yes and output.has_terminal())
    t = project.messages("create")
    output.done(t("written", path=output.nearby(project.root)))
    try:
        if not no_install:
            steps.install(project)
    finally:  # A project whose install failed is still worth its first commit.
        if not no_git:
            outcome = scaffold.commit(project)
            (output.done if outcome == "git_done" else output.warn)(t(outcome))
    served = None if no_install else steps.verify(project)

    headline = t("ready" if served else "unchecked", name=project.answers["name"])
    output.result(f"\n{output.style(headline, bold=True)}")
    if (
        starter is None
        and engine is None
        and openapi is None
        and project.starter != "blank"
        and project.slug in (project.starter, "notas")
    ):
        output.result(t("named_starter", starter=project.starter))
    if revision:
        api_choice.report(project, revision)
    elif served:
        steps.show(project, served)
    toolchain = toolchains.of(project)
    go = toolchains.shell.line(["cd", output.nearby(project.root)])
    then = ["mcp-new inspect", "mcp-new install claude-desktop"]
    if not served:
        then = [toolchain.typed("install"), toolchain.typed("test")]
    output.result(f"\n{t('next')}")
    for command in then if project.root == Path.cwd() else [go, *then]:
        output.result(f"  {output.style(command, 'cyan')}")
    skipped = ["--no-install"] * no_install + ["--no-git"] * no_git
    again = _command_line(project, name, _api_flags(context.params) + skipped)
    output.result(f"\n{t('again')}\n{again}")


def _read_api(flags: dict[str, Any], answers: dict[str, Any]) -> "Revision | None":
    """Compile what --openapi names, and add it to the answers."""
    from ...errors import UsageError
    from ...i18n import Messages, user_locale

    t = Messages("openapi", answers.get("locale") or user_locale())
    if flags["openapi"] is None:
        if _api_flags(flags):
            raise t.failure("needs_openapi", UsageError)
        return None
    if answers.get("starter", "api") != "api":
        raise t.failure("other_starter", UsageError)

    from ...openapi.selection import Selection
    from ...scaffold import create, openapi

    include, exclude = (list(flags[key] or []) for key in ("include", "exclude"))
    wanted = Selection(include, exclude, flags["writes"], flags["catalog"])
    root = Path(flags["name"] or create.DEFAULT_NAME).expanduser().resolve()
    revision = openapi.first(flags["openapi"], root, wanted, t)
    answers |= openapi.answers(revision)
    return revision


def _api_flags(flags: dict[str, Any]) -> list[str]:
    from ...redaction import Mask
    from ...toolchains import shell

    pairs = [("openapi", Mask().text(flags["openapi"]))] if flags["openapi"] else []
    pairs += [(key, each) for key in ("include", "exclude") for each in flags[key] or []]
    switches = [f"--{key}" for key in ("writes", "catalog") if flags[key]]
    return [shell.words([f"--{key}", value]) for key, value in pairs] + switches


def _command_line(project: "Project", path: Path | None, extra: list[str]) -> str:
    """The command that makes the same project with no questions, folded to fit 80 columns."""
    from ...scaffold.create import default_description
    from ...toolchains import shell

    implied: dict[str, Any] = {"components": ["tools", "resources", "prompts"], "auth": "none"}
    implied |= {"transport": "stdio", "description": default_description(project)}
    parts = [shell.line(["mcp-new", "create", path or project.answers["name"]])]
    for key in QUESTIONS:
        value = project.answers.get(key)
        if value and value != implied.get(key):
            text = ",".join(value) if isinstance(value, list) else value
            parts.append(f"--{key}" if value is True else shell.words([f"--{key}", text]))
    lines = [" "]
    for part in [*parts, *extra, "--yes"]:
        if not shell.POWERSHELL and lines[-1].strip() and len(lines[-1]) + len(part) > 77:
            lines.append("   ")
        lines[-1] += f" {part}"
    return " \\\n".join(lines)


def register(app: typer.Typer) -> None:
    app.command()(create)
