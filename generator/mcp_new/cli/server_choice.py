"""What `list`, `call` and `check` share: the options that say which server is meant."""

import os
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer
from typer import Option
from typer.core import TyperCommand

from ..errors import Failure, UsageError
from . import output

if TYPE_CHECKING:
    from ..i18n import Messages
    from ..probe.data import Progress
    from ..probe.session import Elicit, Session
    from ..probe.targets import Target
    from ..project import Project

AsJson = Annotated[bool, Option("--json", help="Print JSON, for scripts.")]
Url = Annotated[
    str | None, Option("--url", metavar="URL", help="A running server, not this project's.")
]
Headers = Annotated[
    list[str] | None,
    Option(
        "--header",
        "-H",
        metavar="'NAME: VALUE'",
        help="Send it to --url. A bearer token can also go in MCP_TOKEN.",
    ),
]
Timeout = Annotated[int, Option(min=1, metavar="SECONDS", help="How long to wait for each answer.")]


class TakesServerCommand(TyperCommand):
    """Keeps the words after `--` apart from the command's own arguments."""

    def parse_args(self, ctx: Any, args: list[str]) -> list[str]:
        if "--" in args:
            at = args.index("--")
            args, ctx.meta["server_argv"] = args[:at], args[at + 1 :]
        return super().parse_args(ctx, args)

    def collect_usage_pieces(self, ctx: Any) -> list[str]:
        return [*super().collect_usage_pieces(ctx), "[-- COMMAND ...]"]


@dataclass(frozen=True)
class Choice:
    project: "Project | None"  # The one around the current folder. It sets the language.
    target: "Target | None"  # None stands for the project's own server.
    t: "Messages"

    def own_project(self) -> "Project":
        if not self.project:
            raise self.t.failure("no_server")
        return self.project


def choose(
    context: typer.Context, url: str | None, headers: list[str] | None, host: str | None = None
) -> Choice:
    from ..i18n import Messages, user_locale
    from ..probe.endpoints import endpoint
    from ..probe.targets import Command

    argv = context.meta.get("server_argv")
    others = [each for each in (argv, url, host) if each is not None]
    project = _project_here(required=not others)
    t = Messages("call", project.locale if project else user_locale())
    if len(others) > 1:
        raise t.failure("two_servers", UsageError)
    if headers and url is None:
        raise t.failure("header_alone", UsageError)
    if argv is not None and not any(argv[:1]):
        raise t.failure("no_command", UsageError)
    if url is not None:
        return Choice(project, endpoint(url, headers or [], project, t), t)
    return Choice(project, Command(argv, dict(os.environ)) if argv else None, t)


@contextmanager
def session(
    choice: Choice,
    timeout: int,
    elicit: "Elicit | None" = None,
    on_progress: "Callable[[Progress], None] | None" = None,
    on_log: Callable[[str], None] | None = None,
) -> Iterator["Session"]:
    """A session on the chosen server. A project is installed and built first, if it needs it."""
    from .. import toolchains
    from ..probe import sdk
    from ..probe.session import Session
    from ..probe.targets import running
    from ..probe.text import one_line

    with ExitStack() as stack:
        if not (target := choice.target):
            project = choice.own_project()
            toolchain = toolchains.of(project)
            unprepared = not toolchain.is_installed() or toolchain.is_stale()
            if unprepared or project.transport == "http":  # There is a wait before the session.
                sdk.preload(direct=project.transport == "stdio")
            if unprepared:
                with output.step(choice.t("preparing")):
                    toolchain.prepare()
            warn_of_no_token(project)
            target = stack.enter_context(running(project, timeout, on_log=on_log))
        opened = Session(
            target,
            elicit=elicit,
            timeout=timeout,
            locale=choice.t.locale,
            on_progress=on_progress,
            on_log=on_log,
            own=not choice.target,
        )
        yield stack.enter_context(opened)
    for stray in opened.strays[:1]:
        output.warn(choice.t("stray", text=one_line(stray.text, 60)))


def warn_of_no_token(project: "Project") -> None:
    from ..probe.targets import lacks_access_token

    if lacks_access_token(project):
        output.warn(project.messages("trial")("oauth_untried").replace("\n", " "))


def _project_here(*, required: bool) -> "Project | None":
    """A damaged answers file matters only when its project is the server that is meant."""
    from ..project import find, root_of

    try:
        return find()
    except Failure:
        if required and root_of(Path.cwd()):
            raise
        return None
