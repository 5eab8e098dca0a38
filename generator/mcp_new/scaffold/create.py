"""Make a new project's files. They appear all at once, or not at all."""

import os
import shutil
import tempfile
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

import yaml

from .. import git, project
from ..i18n import YAML_LOADER, Messages, user_locale
from ..project import Project
from ..source import catalog
from ..source import template as templates
from .render import render
from .secrets import ensure_secrets

DEFAULT_NAME = "my-server"


def create(
    path: Path | None,
    answers: Mapping[str, Any],
    *,
    interactive: bool = False,
    ask: Sequence[str] = (),
) -> Project:
    """Create a project at `path`. Without one, it goes in a new folder named after it."""
    data = dict(answers)
    if path is not None:
        path = Path(os.path.abspath(os.path.expanduser(path)))
        data["name"] = path.name
        _require_free(path, Messages("create", data.get("locale") or user_locale()))
    with tempfile.TemporaryDirectory() as scratch:
        if fork := data.get("template"):
            template = templates.fetch(fork, Path(scratch))
            data["template"] = template.url
        else:
            template = templates.installed()
        draft = Path(scratch) / DEFAULT_NAME  # Copier offers the folder's name as the default.
        data["origin"] = template.origin()
        render(template.root, draft, data, interactive=interactive, ask=ask)
        drafted = project.load(draft)
        ensure_secrets(drafted)
        path = path or Path.cwd() / drafted.slug
        _require_free(path, drafted.messages("create"))
        _move(draft, path)
        template.keep(drafted.answers.get("_src_path"))
    return project.load(path.resolve())


def commit(project: Project) -> str:
    """Make the first commit. Returns the key of a message that says how it went."""
    root = project.root
    if not git.available():
        return "git_missing"
    if (root / ".git").exists():
        return "git_inside"
    # check-ignore exits 1 inside a repository that would track this folder.
    if git.attempt(root.parent, "check-ignore", "--", root).returncode == 1:
        return "git_inside"
    branch = git.attempt(root, "config", "init.defaultBranch").stdout.decode().strip() or "main"
    git.run(root, "init", "--quiet", f"--initial-branch={branch}")
    git.run(root, "add", "--all")
    message = project.messages("create")("commit_message", name=project.slug)
    done = git.succeeds(root, *git.identity(root), "commit", "-m", message)
    return "git_done" if done else "git_failed"


def _require_free(path: Path, t: Messages) -> None:
    if not os.path.lexists(path):
        return
    if not path.is_dir() or set(os.listdir(path)) - {".git", ".DS_Store"}:
        raise t.failure("exists", path=path)


def _move(draft: Path, path: Path) -> None:
    """Move a finished draft into place, and take it out again if that is interrupted."""
    existed = path.exists()
    path.mkdir(parents=True, exist_ok=True)
    names = os.listdir(draft)
    try:
        for name in names:
            shutil.move(draft / name, path / name)
    except BaseException:
        for entry in [path / name for name in names] if existed else [path]:
            if entry.is_dir():
                shutil.rmtree(entry)
            else:
                entry.unlink(missing_ok=True)
        raise


def default_description(project: Project) -> str:
    """The description that the project's starter gets when none is given."""
    folder = catalog.installed_root() / "template/starters" / project.starter
    file = folder / f"{project.locale}.yml"  # A fork may have starters and locales of its own.
    strings = yaml.load(file.read_bytes(), YAML_LOADER) if file.exists() else {}
    return str(strings.get("description", ""))
