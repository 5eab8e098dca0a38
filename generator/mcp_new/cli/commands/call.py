"""`mcp-new call`."""

from pathlib import Path
from typing import Annotated

import typer
from typer import Argument, Option

from ...errors import Failure
from .. import output, server_choice
from ..server_choice import AsJson, Headers, TakesServerCommand, Timeout, Url


def call(
    context: typer.Context,
    name: Annotated[
        str, Argument(metavar="NAME_OR_URI", help="A tool, a prompt, or a resource's URI.")
    ],
    pairs: Annotated[
        list[str] | None,
        Argument(metavar="KEY=VALUE", help="Text, unless the schema wants another type."),
    ] = None,
    as_json: AsJson = False,
    prompt: Annotated[
        bool, Option("--prompt", help="Get the prompt, where a tool has the same name.")
    ] = False,
    yes: Annotated[bool, Option("--yes", "-y", help="Confirm, if the server asks.")] = False,
    verbose: Annotated[bool, Option("--verbose", "-v", help="Show the server's log.")] = False,
    file: Annotated[
        Path | None,
        Option("--output", "-o", metavar="FILE", help="Save its binary content, or else its text."),
    ] = None,
    url: Url = None,
    headers: Headers = None,
    timeout: Timeout = 60,
) -> None:
    """Call a tool, read a resource or get a prompt.

    The server is this project's, the one at --url, or the one that COMMAND starts.

    \b
    Examples:
      mcp-new call buscar_notas palabra=presupuesto
      mcp-new call chart year=2026 --output chart.png
      mcp-new call db://schema --url http://127.0.0.1:8000/mcp
    """
    from ...probe import arguments, calling, trial
    from ...probe.data import Json
    from ...probe.problem import Problem
    from ...probe.text import printable_json
    from ...probe.traces import exceptions_in
    from .. import saving, server_questions, server_views
    from ..progress import StatusLine

    choice = server_choice.choose(context, url, headers)
    t, status = choice.t, StatusLine()
    given = arguments.split(pairs or [], t)
    if file:
        saving.require_place(file, t)

    def elicit(question: Json) -> Json:
        status.clear()
        return server_questions.answer(question, t, yes=yes)

    failure: Failure | None = None
    on_progress = status.show if output.is_live() else None
    on_log = status.log if verbose else None
    with server_choice.session(choice, timeout, elicit, on_progress, on_log) as session:
        try:
            result = calling.call(session, name, given, t, prompt=prompt)
        except Problem as problem:
            if problem.kind != "refused":
                raise
            result, failure = {}, problem
            if choice.project and (names := trial.named_settings(choice.project, problem.detail)):
                problem.remedy = t("setting_at_fault", name=names[0])
        finally:
            status.clear()
        if as_json and result:
            output.result(printable_json(result))
        if result.get("isError"):
            failure = Failure(server_views.result_text(result, t))
        elif result:
            rest = saving.save(result, file, t) if file else result
            if rest and not as_json:
                output.result(server_views.result_text(rest, t))
    if failure:
        # An SDK keeps the text of an unexpected exception from the client, and only logs it.
        if not verbose and (trace := exceptions_in(session.stderr)):
            failure.remedy = f"{t('server_log')}\n{trace}"
        raise failure


def register(app: typer.Typer) -> None:
    app.command(cls=TakesServerCommand)(call)
