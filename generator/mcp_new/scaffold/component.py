"""A tool, resource or prompt that `mcp-new add` has been asked for, checked and named."""

import builtins
import keyword
import re
from collections.abc import Sequence
from dataclasses import dataclass

from ..errors import UsageError
from ..project import Project
from . import parameters
from .parameters import Parameter

# Hosts allow 64 characters in mcp__SERVER__NAME.
_ROOM = 64 - len("mcp____")
_USED = {"register", "server", "confirm", "ask_first", "index", *keyword.kwlist, *dir(builtins)}
_VARIABLE = re.compile(r"\{\+?(\w+)\}")
_URI = re.compile(r"[a-z][a-z0-9+.-]*://(?:[\w.~/-]|\{\+?\w+\}(?!\{))+", re.ASCII)


@dataclass(frozen=True)
class Component:
    kind: str  # tool, resource or prompt
    name: str  # What clients see.
    file: str  # Also the name of its Python function.
    title: str
    description: str
    parameters: list[Parameter]
    uri: str
    sample_uri: str
    confirm: bool


def describe(
    project: Project,
    kind: str,
    name: str,
    declarations: Sequence[str] = (),
    description: str = "",
    uri: str = "",
    confirm: bool = False,
) -> Component:
    t = project.messages("add")
    room = _ROOM - len(project.slug)
    if not re.fullmatch(r"[A-Za-z][A-Za-z0-9_-]*", name) or len(name) > room:
        better = parameters.identifier(name) or kind
        better = (f"{kind}_{better}" if better[0].isdigit() else better)[:room].rstrip("_")
        raise t.failure("bad_name", UsageError, name=name, room=room, better=better)
    if _is_taken(project, kind, name):
        spare = (f"{name[: room - 4]}_{number}" for number in range(2, 1000))
        better = next(other for other in spare if not _is_taken(project, kind, other))
        raise t.failure("taken", kind=kind, name=name, better=better)

    found = [parameters.parse(text, project) for text in declarations or _VARIABLE.findall(uri)]
    names = [parameter.name for parameter in found]
    if len(set(names)) < len(names):
        raise t.failure("repeated", UsageError, name=max(names, key=names.count))
    for parameter in found:
        if kind != "tool" and parameter.is_list:
            raise t.failure("no_lists", UsageError, name=parameter.name)
        if kind == "resource" and parameter.default is not None:
            raise t.failure("no_defaults", UsageError, name=parameter.name)
    if kind == "resource":
        uri = uri or "/".join([f"{project.slug}://{name}", *(f"{{{each}}}" for each in names)])
        _check_uri(project, uri, names)

    title = parameters.identifier(name).replace("_", " ").capitalize()
    description = " ".join(description.split()) or f"{title}."
    if re.search("[\x00-\x1f\x7f-\x9f\ud800-\udfff]", description) or len(description) > 2000:
        raise t.failure("bad_description", UsageError)
    found.sort(key=lambda parameter: parameter.default is not None)  # As Python requires.
    sample = _sample_uri(uri, found)
    return Component(kind, name, _file(kind, name), title, description, found, uri, sample, confirm)


def _file(kind: str, name: str) -> str:
    file = parameters.identifier(name)
    return f"{file}_{kind}" if file in _USED or file.startswith("test_") else file


def _sources(project: Project, kind: str) -> dict[str, str]:
    """The text of each file of this kind, by its name in lower case."""
    paths = (project.source_dir / f"{kind}s").glob("*")
    return {
        path.stem.lower(): path.read_text("utf-8", "replace") if path.is_file() else ""
        for path in paths
    }


def _is_taken(project: Project, kind: str, name: str) -> bool:
    sources = _sources(project, kind)
    declared = re.compile(rf"def {name}\(|(name\s*=|register\w+\()\s*[\"'`]{name}[\"'`]")
    return _file(kind, name) in sources or any(map(declared.search, sources.values()))


def _check_uri(project: Project, uri: str, names: list[str]) -> None:
    t = project.messages("add")
    if not _URI.fullmatch(uri) or re.search(r"/\.\.?(/|$)", uri):
        raise t.failure("bad_uri", UsageError, uri=uri)
    if sorted(_VARIABLE.findall(uri)) != sorted(names):
        raise t.failure("uri_mismatch", UsageError, uri=uri, names=", ".join(names))
    shape = f'"{_VARIABLE.sub("{}", uri)}"'
    for file, text in _sources(project, "resource").items():
        if shape in _VARIABLE.sub("{}", text).replace("'", '"'):
            raise t.failure("uri_taken", uri=uri, file=file)


def _sample_uri(uri: str, found: list[Parameter]) -> str:
    from urllib.parse import quote

    samples = {p.name: "true" if p.sample is True else str(p.sample) for p in found}
    return _VARIABLE.sub(lambda variable: quote(samples[variable[1]], safe=""), uri)
