"""What a project's server offers, by name."""

from collections.abc import Callable
from contextlib import nullcontext
from dataclasses import dataclass

from ..project import Project
from .problem import Problem
from .session import Session
from .targets import command, running
from .text import one_line


@dataclass(frozen=True)
class Served:
    tools: list[str]
    resources: list[str]  # URI templates, then URIs.
    prompts: list[str]


def served(project: Project, read_log: Callable[[str], None] = lambda _: None) -> Served:
    """Start the project's server and ask it. Raises `Failure`, with its log, if that fails."""
    # Whether an access token is still valid says nothing about whether the project works.
    server = nullcontext(command(project)) if project.auth == "oauth" else running(project)
    try:
        with server as target, Session(target, locale=project.locale) as session:
            catalog = session.catalog()
    except Problem as problem:
        read_log(problem.log)
        raise project.messages("probe").failure("no_start", output=problem.cause) from None
    read_log(session.stderr)
    for fault in catalog.faults:
        output = f"{fault.method}: {one_line(fault.detail)}"
        raise project.messages("probe").failure("no_listing", output=output)
    uris = [each["uriTemplate"] for each in catalog.templates]
    uris += [each["uri"] for each in catalog.resources]
    return Served(
        [one_line(tool["name"]) for tool in catalog.tools],
        [one_line(uri, 2000) for uri in uris],
        [one_line(prompt["name"]) for prompt in catalog.prompts],
    )
