"""A tool, resource or prompt that `mcp-new add` has been asked for, checked and named."""

import builtins
import keyword
import re
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from ..errors import UsageError
from ..project import Project
from . import parameters
from .parameters import Parameter

# Hosts allow 64 characters in mcp__SERVER__NAME.
_ROOM = 64 - len("mcp____")
_GENERATED = {"register", "server", "confirm", "ask_first", "index", "dt", "requires_scope"}
_USED = {*_GENERATED, "to_jsonable_python", *keyword.kwlist, *dir(builtins)}
# Git, pytest or mypy would pass over a folder of one of these names.
_PASSED_OVER = {"build", "dist", "node_modules", "venv"}
_SCOPE = re.compile(r"[!#-\[\]-~]+")  # RFC 6749, section 3.3
_VARIABLE = re.compile(r"\{\+?(\w+)\}")
_URI = re.compile(r"[a-z][a-z0-9+.-]*://(?:[\w.~/-]|\{\+?\w+\}(?!\{))+", re.ASCII)


@dataclass(frozen=True)
class Component:
    kind: str  # tool, resource or prompt
    name: str  # What clients see.
    file: str  # Also the name of its Python function.
    folders: list[str]  # Inside tools/, resources/ or prompts/.
    title: str
    description: str
    parameters: list[Parameter]
    uri: str
    sample_uri: str
    confirm: bool
    read_only: bool
    scope: str
    has_state: bool  # Whether the project has a lifespan.

    @property
    def folder(self) -> str:
        return "/".join(self.folders) or "."

    @property
    def module(self) -> str:
        return "/".join([*self.folders, self.file])


def describe(
    project: Project,
    kind: str,
    name: str,
    declarations: Sequence[str] = (),
    description: str = "",
    uri: str = "",
    confirm: bool = False,
    read_only: bool = False,
    scope: str | None = None,
) -> Component:
    t = project.messages("add")
    if confirm and read_only:
        raise t.failure("read_only_confirm", UsageError)
    if scope is not None:
        _check_scope(project, scope)
    folders, name = _place(project, kind, name)
    # Python's runtime began to look in subfolders when it got a lifespan.
    has_state = _has_lifespan(project)
    if folders and project.language == "python" and not has_state:
        raise t.failure("update_for_folders")

    found = [parameters.parse(text, project) for text in declarations or _VARIABLE.findall(uri)]
    names = [parameter.name for parameter in found]
    if len(set(names)) < len(names):
        raise t.failure("repeated", UsageError, name=max(names, key=names.count))
    for parameter in found:
        if kind != "tool" and parameter.is_list:
            raise t.failure("no_lists", UsageError, name=parameter.name)
        if kind == "resource" and not parameter.required:
            raise t.failure("no_defaults", UsageError, name=parameter.name)
    if kind == "resource":
        uri = uri or "/".join([f"{project.slug}://{name}", *(f"{{{each}}}" for each in names)])
        _check_uri(project, uri, names)

    title = parameters.identifier(name).replace("_", " ").capitalize()
    description = " ".join(description.split()) or f"{title}."
    if re.search("[\x00-\x1f\x7f-\x9f\ud800-\udfff]", description) or len(description) > 2000:
        raise t.failure("bad_description", UsageError)
    found.sort(key=lambda parameter: not parameter.required)  # As Python requires.
    return Component(
        kind=kind,
        name=name,
        file=_file(kind, name),
        folders=folders,
        title=title,
        description=description,
        parameters=found,
        uri=uri,
        sample_uri=_sample_uri(uri, found),
        confirm=confirm,
        read_only=read_only,
        scope=scope or "",
        has_state=has_state,
    )


def _place(project: Project, kind: str, path: str) -> tuple[list[str], str]:
    """The folders and the name in a path such as admin/purge, if both are valid and free."""
    t, room = project.messages("add"), _ROOM - len(project.slug)
    *folders, name = re.split(r"[/\\]", path)
    usable = [_folder(kind, each) for each in folders if parameters.identifier(each)]
    if not re.fullmatch(r"[A-Za-z][A-Za-z0-9_-]*", name) or len(name) > room:
        better = "/".join([*usable, _spelled(kind, name)[:room].rstrip("_")])
        raise t.failure("bad_name", UsageError, name=name, room=room, better=better)
    if usable != folders:
        raise t.failure("bad_folder", UsageError, name=path, better="/".join([*usable, name]))
    place = project.source_dir / f"{kind}s"
    for folder in folders:
        place /= folder
        for file in (place, place.with_suffix(".py")):  # Python would import the file instead.
            if file.is_file():
                raise t.failure("in_the_way", file=file)
    if _is_taken(project, kind, place, name):
        spare = (f"{name[: room - 4]}_{number}" for number in range(2, 1000))
        better = next(other for other in spare if not _is_taken(project, kind, place, other))
        raise t.failure("taken", kind=kind, name=name, better="/".join([*folders, better]))
    return folders, name


def _spelled(kind: str, text: str) -> str:
    name = parameters.identifier(text) or kind
    return f"{kind}_{name}" if name[0].isdigit() else name


def _folder(kind: str, text: str) -> str:
    """The nearest name that can be imported, and that no tool passes over."""
    name = text if re.fullmatch(r"[A-Za-z]\w*", text, re.ASCII) else _spelled(kind, text)
    return f"{name}_{kind}s" if keyword.iskeyword(name) or name in _PASSED_OVER else name


def _file(kind: str, name: str) -> str:
    file = parameters.identifier(name)
    return f"{file}_{kind}" if file in _USED or file.startswith("test_") else file


def _sources(project: Project, kind: str) -> dict[Path, str]:
    """The text of each source file of this kind, in any subfolder."""
    paths = (project.source_dir / f"{kind}s").rglob("*.[pt][ys]")
    return {path: path.read_text("utf-8", "replace") for path in paths if path.is_file()}


def _is_taken(project: Project, kind: str, place: Path, name: str) -> bool:
    file = _file(kind, name)
    declared = re.compile(rf"def {name}\(|(name\s*=|register\w+\()\s*[\"'`]{name}[\"'`]")
    return (place / file).exists() or any(
        path.stem.lower() == file or declared.search(text)
        for path, text in _sources(project, kind).items()
    )


def _has_lifespan(project: Project) -> bool:
    """A project that is yet to be updated has none, or one that its owner made up."""
    files = project.source_dir.glob("lifespan.[pt][ys]")
    declared = any(re.search(rb"\bState\b", file.read_bytes()) for file in files)
    return declared and any(project.source_dir.glob("runtime/components.*"))


def _check_scope(project: Project, scope: str) -> None:
    t = project.messages("add")
    if not _SCOPE.fullmatch(scope):
        raise t.failure("bad_scope", UsageError, scope=scope)
    if project.auth != "oauth":
        raise t.failure("scope_needs_oauth")
    if not any(project.source_dir.glob("runtime/scopes.*")):
        raise t.failure("update_for_scope")


def _check_uri(project: Project, uri: str, names: list[str]) -> None:
    t = project.messages("add")
    if not _URI.fullmatch(uri) or re.search(r"/\.\.?(/|$)", uri):
        raise t.failure("bad_uri", UsageError, uri=uri)
    if sorted(_VARIABLE.findall(uri)) != sorted(names):
        raise t.failure("uri_mismatch", UsageError, uri=uri, names=", ".join(names))
    shape = f'"{_VARIABLE.sub("{}", uri)}"'
    for file, text in _sources(project, "resource").items():
        if shape in _VARIABLE.sub("{}", text).replace("'", '"'):
            raise t.failure("uri_taken", uri=uri, file=file.relative_to(project.root))


def _sample_uri(uri: str, found: list[Parameter]) -> str:
    from urllib.parse import quote

    samples = {p.name: parameters.as_text(p.sample) for p in found}
    return _VARIABLE.sub(lambda variable: quote(samples[variable[1]], safe=""), uri)
