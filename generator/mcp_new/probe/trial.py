"""Make the calls that a project's starter declares, to see that its settings lead to its data."""

import os
import re
from collections.abc import Iterator

from ..errors import Failure
from ..project import Project
from ..redaction import Mask
from ..toolchains import shell
from .data import Catalog, Json
from .problem import Problem
from .session import Session
from .targets import Command, Target
from .text import one_line


def run(session: Session, catalog: Catalog, project: Project) -> dict[str, Failure]:
    """What fails, by the setting at fault. What no setting explains is under "".

    `session` must be with the project's own server.
    """
    found: dict[str, Failure] = {}
    given = _given(session.target)
    values = project.saved_settings() | given

    def blame(names: list[str], error: str) -> None:
        name = next((name for name in names if name in values), names[0])
        found.setdefault(name, _explain(project, name, values, name in given, error))

    for fault in catalog.faults:
        if names := named_settings(project, fault.detail):
            blame(names, fault.detail)
    for check in _offered(project, catalog):
        suspect = check.get("setting")
        if suspect in found or not (error := _error(session, check)):
            continue
        if names := named_settings(project, error):
            blame(names, error)
        elif suspect in values:
            blame([str(suspect)], error)
        elif suspect:
            name = check.get("tool") or check["resource"]
            pairs = [f"{key}={value}" for key, value in check.get("arguments", {}).items()]
            command = shell.line(["mcp-new", "call", name, *pairs, "--verbose"])
            t = project.messages("trial")
            found.setdefault("", t.failure("failed", name=name, error=error, command=command))
    return found


def named_settings(project: Project, text: str) -> list[str]:
    """The project's settings that an error speaks of."""
    known = {*project.setting_names(), *project.saved_settings()}
    return [word for word in re.findall(r"\b[A-Z][A-Z0-9_]+\b", text) if word in known]


def _offered(project: Project, catalog: Catalog) -> Iterator[Json]:
    """Tools are the user's to change, so one is called only while it says that it just reads."""
    hints = {tool["name"]: tool.get("annotations") for tool in catalog.tools}
    tools = [name for name, h in hints.items() if isinstance(h, dict) and h.get("readOnlyHint")]
    uris = [resource["uri"] for resource in catalog.resources]
    for check in project.checks():
        if check.get("tool") in tools or check.get("resource") in uris:
            yield check


def _error(session: Session, check: Json) -> str:
    """Empty if the call works."""
    try:
        if "resource" in check:
            result = session.read_resource(check["resource"])
        else:
            result = session.call_tool(check["tool"], check.get("arguments"))
    except Problem as problem:
        return problem.detail if problem.kind == "refused" else problem.summary
    if not result.get("isError"):
        return ""
    return one_line(" ".join(part.get("text", "") for part in result["content"]), 600) or "?"


def _given(target: Target) -> dict[str, str]:
    """The variables that the server got, which win over .env."""
    env = target.env if isinstance(target, Command) else os.environ
    return {name: value for name, value in env.items() if value}


def _explain(
    project: Project, name: str, values: dict[str, str], is_given: bool, error: str
) -> Failure:
    t, file = project.messages("trial"), project.root / ".env"
    if name not in values:
        return t.failure("unset", name=name, error=error, file=file)
    line = one_line(Mask(values).text(f"{name}={values[name]}"), 600)
    if is_given:
        return t.failure("wrong_variable", line=line, error=error)
    plain = re.sub(r"\\(?=[^\w\\])", "", values[name])  # As a terminal pastes a path.
    if plain != values[name] and os.path.exists(project.root / os.path.expanduser(plain)):
        quote = '"' if "'" in plain else "'"
        better = f"{name}={quote}{plain}{quote}"
        return t.failure("escaped", line=line, error=error, file=file, better=better)
    return t.failure("wrong", line=line, error=error, file=file)
