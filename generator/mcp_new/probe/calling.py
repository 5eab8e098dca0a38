"""Find what a name or URI stands for on a server, and ask for it."""

import re
from contextlib import suppress

from ..errors import UsageError
from ..i18n import Messages
from . import arguments, signatures
from .data import Json
from .problem import Problem, cannot_list
from .session import Session
from .text import one_line


def call(
    session: Session, name: str, given: dict[str, list[str]], t: Messages, *, prompt: bool = False
) -> Json:
    """Call the tool of that name, or else get the prompt, or else read the resource."""
    names: list[str] = []
    faults = []
    for kind in ["prompts"] if prompt else ["tools", "prompts"]:
        catalog = session.catalog([kind])
        faults += catalog.faults
        for entry in catalog.tools + catalog.prompts:
            names.append(entry["name"])
            if entry["name"] == name:
                read = signatures.of_tool if kind == "tools" else signatures.of_prompt
                send = session.call_tool if kind == "tools" else session.get_prompt
                return send(name, arguments.convert(name, read(entry), given, t))
    if not prompt and re.match(r"[A-Za-z][\w+.-]*:", name):
        return _read(session, name, given, t)
    for fault in faults:  # The name may be in the listing that failed.
        raise cannot_list(fault, t.locale)
    hint = arguments.did_you_mean(name, names + _uris(session), t)
    raise t.failure("unknown_name", UsageError, name=one_line(name), hint=hint)


def _read(session: Session, uri: str, given: dict[str, list[str]], t: Messages) -> Json:
    variables = []
    if "{" in uri:  # Only a template is worth the SDK's import.
        from .client import expand_template, template_variables

        with suppress(ValueError):
            variables = template_variables(uri)
    in_query = "".join(re.findall(r"\{[?&][^}]*", uri))
    required = [name for name in variables if name not in re.findall(r"[\w.]+", in_query)]
    values = arguments.convert(uri, signatures.of_texts(variables, required), given, t)
    uri = expand_template(uri, values) if variables else uri
    try:
        return session.read_resource(uri)
    except Problem as problem:
        if problem.kind == "refused":
            known = [each for each in _uris(session) if "{" not in each]
            hint = "" if uri in known else arguments.did_you_mean(uri, known, t, likeness=0.8)
            problem.remedy = hint.strip() or problem.remedy
        raise


def _uris(session: Session) -> list[str]:
    catalog = session.catalog(["resources", "templates"])
    uris = [each["uri"] for each in catalog.resources]
    return uris + [each["uriTemplate"] for each in catalog.templates]
