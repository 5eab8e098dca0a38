"""`mcp-new list`."""

import typer

from .. import output, server_choice
from ..server_choice import AsJson, Headers, TakesServerCommand, Timeout, Url


def list_offers(
    context: typer.Context,
    as_json: AsJson = False,
    url: Url = None,
    headers: Headers = None,
    timeout: Timeout = 60,
) -> None:
    """Show a server's tools, resources and prompts.

    The server is this project's, the one at --url, or the one that COMMAND starts.

    \b
    Examples:
      mcp-new list
      mcp-new list -- python server.py
    """
    from ...probe.text import one_line, printable_json
    from .. import server_views

    choice = server_choice.choose(context, url, headers)
    with server_choice.session(choice, timeout) as session:
        info, catalog = session.info, session.catalog()
        if as_json:
            listed = {"server": vars(info), "tools": catalog.tools, "resources": catalog.resources}
            listed |= {"resourceTemplates": catalog.templates, "prompts": catalog.prompts}
            output.result(printable_json(listed))
        else:
            title = output.style(one_line(f"{info.name} {info.version}"), bold=True)
            lines = server_views.catalog_lines(catalog, choice.t)
            output.result("\n".join([f"{title} (MCP {info.protocol})".strip(), *lines]))
    for fault in catalog.faults:
        raise choice.t.failure("faulty_listing", method=fault.method, detail=one_line(fault.detail))


def register(app: typer.Typer) -> None:
    app.command("list", cls=TakesServerCommand)(list_offers)
