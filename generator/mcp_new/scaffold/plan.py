"""Work out what an update would change, without touching the project.

Copier renders the old version and the new one, and the difference between them is merged into
the project. `copier update` does the same in place, which allows no dry run and no going back.
"""

import tempfile
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import jinja2
import pathspec
import yaml

from ..i18n import YAML_LOADER
from ..project import ANSWERS_FILE, Project
from ..source import history, urls
from . import answers
from .merge import merge, plain
from .render import render_for


@dataclass(frozen=True)
class Change:
    name: str
    before: bytes | None  # None where there is no file.
    after: bytes | None
    conflict: tuple[bytes, bytes] | None = None  # The template's old and new text.
    template: bytes = b""  # Every line that the template gives the file, before or after.


def plan(project: Project, settings: Mapping[str, str]) -> list[Change]:
    """The changes that bring the project to the newest template, with some answers changed."""
    answers.require_changeable(project, settings)
    fork = settings.get("template", project.answers.get("template", ""))
    with tempfile.TemporaryDirectory() as scratch:
        step = history.step(project, fork, Path(scratch))
        config = _config(step.new)
        changed = answers.parse(project, config, settings)
        changed |= {"template": fork and urls.recordable(fork), "origin": step.origin}

        new = render_for(project, step.new, changed)
        # The newest template with the old answers: what is left to `new` is the work of --set.
        unset = render_for(project, step.new, {"origin": {}}) if settings else new
        old = unset if step.old == step.new else render_for(project, step.old, {"origin": {}})

    # A new version leaves the user's files alone, but for those that it is the first to bring.
    never, once = (_matcher(config.get(key, [])) for key in ("_exclude", "_skip_if_exists"))
    bases = {
        name: (unset if never(name) or (once(name) and name in old) else old).get(name)
        for name in old.keys() | unset.keys() | new.keys()
    }
    return _changes(project, old, bases, new)


def plan_answers(project: Project, changed: Mapping[str, Any]) -> list[Change]:
    """The changes that some answers make, in the version of the template that the project has."""
    return changes_between(project, *renders(project, changed, {}, {}))


def renders(
    project: Project, changed: Mapping[str, Any], was: Mapping[str, Any], now: Mapping[str, Any]
) -> tuple[dict[str, bytes], dict[str, bytes]]:
    """The files before and after some answers change. `was` and `now` are data, and not saved."""
    origin = {key: value for key, value in project.answers.items() if key in history.ORIGIN}
    with tempfile.TemporaryDirectory() as scratch:
        template = history.current(project, Path(scratch))
        if changed.keys() - _config(template).keys():
            raise project.messages("update").failure("update_first")
        old = render_for(project, template, {**was, "origin": origin})
        return old, render_for(project, template, {**changed, **now, "origin": origin})


def changes_between(project: Project, old: dict[str, bytes], new: dict[str, bytes]) -> list[Change]:
    return _changes(project, old, {name: old.get(name) for name in old | new}, new)


def as_list(change: Change) -> Change:
    """Settle a conflict where both sides only added to a list, as they do in the settings."""
    if change.conflict and change.before:
        base, theirs = change.conflict
        merged, conflict = merge(change.name, base, change.before, theirs, as_list=True)
        if not conflict:
            return Change(change.name, change.before, merged, template=change.template)
    return change


def _changes(
    project: Project,
    old: dict[str, bytes],
    bases: Mapping[str, bytes | None],
    new: dict[str, bytes],
) -> list[Change]:
    """Merge each file's step, from its base to its new text, into what the project has."""
    changes, edited = [], []
    for name, base in sorted(bases.items()):
        path, theirs = project.root / name, new.get(name)
        if base == theirs and name != ANSWERS_FILE:
            continue
        ours = path.read_bytes() if path.exists() else None
        text = b"\n".join(side or b"" for side in (old.get(name), base, theirs))
        if ours is None:
            if base is None:  # Otherwise the user deleted it, and it stays deleted.
                changes.append(Change(name, None, theirs, template=text))
        elif theirs is None:
            if plain(ours) not in (base, old.get(name)):
                edited.append(name)
            changes.append(Change(name, ours, None, template=text))
        else:
            base = plain(ours) if name == ANSWERS_FILE else base or b""
            merged, conflict = merge(name, base, ours, theirs)
            if merged != ours or conflict:
                sides = (base, theirs) if conflict else None
                changes.append(Change(name, ours, merged, sides, text))
    if edited:
        files = "\n".join(f"  {name}" for name in edited)
        raise project.messages("update").failure("would_delete", files=files)
    return changes


def _config(template: Path) -> dict[str, Any]:
    return dict(yaml.load((template / "copier.yml").read_bytes(), YAML_LOADER))


def _matcher(patterns: list[str]) -> Callable[[str], bool]:
    """Whether a file is in one of copier.yml's lists, as that stands during an update."""
    rules = jinja2.Template("\n".join(patterns)).render(_copier_operation="update")
    return pathspec.GitIgnoreSpec.from_lines(rules.splitlines()).match_file
