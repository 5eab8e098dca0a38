"""`mcp-new call`."""

from functools import partial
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
    url: Url = None,
    headers: Headers = None,
    timeout: Timeout = 60,
) -> None:
    """Call a tool, read a resource or get a prompt.

    The server is this project's, the one at --url, or the one that COMMAND starts.

    \b
    Examples:
      mcp-new call buscar_notas palabra=presupuesto
      mcp-new call db://schema --url http://127.0.0.1:8000/mcp
    """
    from ...probe import arguments, calling
    from ...probe.problem import Problem
    from ...probe.text import logged_exception, printable_json
    from .. import server_questions, server_views

    choice = server_choice.choose(context, url, headers)
    given = arguments.split(pairs or [], choice.t)
    elicit = partial(server_questions.answer, t=choice.t, yes=yes)
    failure: Failure | None = None
    with server_choice.session(choice, timeout, elicit) as session:
        try:
            result = calling.call(session, name, given, choice.t, prompt=prompt)
        except Problem as problem:
            if problem.kind != "refused":
                raise
            result, failure = {}, problem
        if as_json and result:
            output.result(printable_json(result))
        if result.get("isError"):
            failure = Failure(server_views.result_text(result, choice.t))
        elif result and not as_json:
            output.result(server_views.result_text(result, choice.t))
    if failure:
        # An SDK keeps the text of an unexpected exception from the client, and only logs it.
        if trace := logged_exception(session.stderr):
            failure.remedy = f"{choice.t('server_log')}\n{trace}"
        raise failure


def register(app: typer.Typer) -> None:
    app.command(cls=TakesServerCommand)(call)
