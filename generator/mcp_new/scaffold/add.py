"""Write a new component and its test into a project. Nothing is overwritten."""

import tempfile
from pathlib import Path

from ..project import ANSWERS_FILE, Project
from ..source import template as templates
from .component import Component
from .index import listed
from .render import render_for

LINE_LENGTH = 100


def add(project: Project, component: Component, part: str = "") -> list[Path]:
    """Returns the files that were written or, for TypeScript's index, added to.

    `part` is the template's folder for it, where that is not named after its kind.
    """
    part = f"components/{part or component.kind}"
    with tempfile.TemporaryDirectory() as scratch:
        fork = project.answers.get("template")
        template = templates.fetch(fork, Path(scratch)) if fork else templates.installed()
        if not (template.root / "template" / project.language / part).is_dir():
            raise project.messages("add").failure("fork_without_part", template=fork, part=part)
        rendered = render_for(project, template.root, {"part": part, "c": component})
    del rendered[ANSWERS_FILE]
    if component.folders and not any(component.module in name for name in rendered):
        raise project.messages("add").failure("fork_without_folders", template=fork)
    files = {project.root / name: content for name, content in sorted(rendered.items())}
    for path in [path for path in files if path.exists() or path.is_symlink()]:
        if path.parent != project.source_dir:
            raise project.messages("add").failure("in_the_way", file=path)
        del files[path]  # A helper that an earlier component brought.

    written = []
    try:
        for path, content in files.items():
            path.parent.mkdir(parents=True, exist_ok=True)
            with path.open("xb") as file:
                written.append(path)
                file.write(content)
        if project.language == "typescript":
            return [*written, _list_in_index(project, component)]
    except BaseException:
        for path in written:
            path.unlink()
        raise
    return written


def needs_formatter(files: list[Path]) -> bool:
    """The templates are laid out as the formatters would, until a user's text overfills a line."""
    lines = (line for path in files for line in path.read_bytes().splitlines())
    return any(len(line) > LINE_LENGTH and line.lstrip()[:3] != b'"""' for line in lines)


def _list_in_index(project: Project, component: Component) -> Path:
    index = project.source_dir / f"{component.kind}s" / "index.ts"
    text = index.read_bytes().decode(errors="replace") if index.exists() else ""
    with index.open("ab") as file:
        file.write(listed(text, component.module).removeprefix(text).encode())
    return index
