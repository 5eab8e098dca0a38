"""What a project's server offers, by name."""

from contextlib import AbstractContextManager, nullcontext
from dataclasses import dataclass

from ..project import Project
from .problem import Problem, cannot_list
from .session import Session
from .targets import Target, command, running
from .text import one_line


@dataclass(frozen=True)
class Served:
    tools: list[str]
    resources: list[str]  # URI templates, then URIs.
    prompts: list[str]


def started(project: Project) -> AbstractContextManager[Target]:
    """Whether an access token is still valid says nothing about whether the project works."""
    return nullcontext(command(project)) if project.auth == "oauth" else running(project)


def served(project: Project) -> Served:
    """Start the project's server and ask it. Raises `Failure`, with its log, if that fails."""
    try:
        with (
            started(project) as target,
            Session(target, locale=project.locale, own=True) as session,
        ):
            catalog = session.catalog()
    except Problem as problem:
        raise project.messages("probe").failure("no_start", output=problem.cause) from None
    for fault in catalog.faults:
        raise cannot_list(fault, project.locale)
    uris = [each["uriTemplate"] for each in catalog.templates]
    uris += [each["uri"] for each in catalog.resources]
    return Served(
        [one_line(tool["name"]) for tool in catalog.tools],
        [one_line(uri, 2000) for uri in uris],
        [one_line(prompt["name"]) for prompt in catalog.prompts],
    )
