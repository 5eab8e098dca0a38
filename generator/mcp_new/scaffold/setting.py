"""Declare a setting. It is saved as an answer, from which each file that names it is rendered."""

import re
from pathlib import Path
from typing import Any

from ..errors import UsageError
from ..project import ANSWERS_FILE, Project
from ..redaction import Mask, is_secret_name
from .plan import Change, as_list, plan_answers

_NAME = re.compile(r"[A-Z][A-Z0-9_]{0,59}")
# What the runtime reads, whichever options are on, and what the system sets for every process.
_RESERVED = re.compile(
    r"MCP_.*|LOG_LEVEL|ROOT|SAMPLES|PACKAGE|INSTALLED|JSON|URL|PYTHON[A-Z]*|NODE_(OPTIONS|PATH)"
    r"|PATH|HOME|USER|USERNAME|USERPROFILE|LOGNAME|SHELL|TERM|LANG|PWD|TMP|TEMP|TMPDIR|APPDATA"
)
_LONGEST_TEXT = 500


def declaration(
    project: Project, name: str, *, secret: bool, default: str | None, description: str
) -> dict[str, Any]:
    """An entry for the `settings` answer. With no default, the setting is required."""
    t = project.messages("setting")
    if not _NAME.fullmatch(name):
        better = re.sub(r"[^A-Z0-9]+", "_", name.upper()).strip("_")
        usable = _NAME.fullmatch(better) and not _RESERVED.fullmatch(better)
        raise t.failure("bad_name", UsageError, name=name, better=better if usable else "API_KEY")
    if _RESERVED.fullmatch(name):
        better = f"{project.package.upper()}_{name.removeprefix('MCP_')}".removeprefix("MCP_")
        raise t.failure("reserved", UsageError, name=name, better=better)
    if place := _declared_in(project, name):
        raise t.failure("taken", UsageError, name=name, file=place)
    default, description = default and default.strip(), description.strip()
    for flag, text in (("--default", default or ""), ("--description", description)):
        if len(text) > _LONGEST_TEXT or not text.replace("\xa0", " ").isprintable():
            raise t.failure("not_one_line", UsageError, flag=flag, limit=_LONGEST_TEXT)
    secret = secret or is_secret_name(name)
    if default and (secret or Mask().text(default) != default):
        raise t.failure("secret_default", UsageError, name=name)
    return {"name": name, "description": description, "secret": secret, "default": default}


def plan(project: Project, setting: dict[str, Any]) -> list[Change]:
    """The changes that declare it. None of them has a conflict."""
    changes = plan_answers(project, {"settings": [*project.declared_settings(), setting]})
    return [_beside_the_users(project, change) for change in changes]


def _beside_the_users(project: Project, change: Change) -> Change:
    """Settings that were declared by hand are on the very lines where the new one goes."""
    if project.root / change.name == _code(project):
        change = as_list(change)
    if change.conflict:
        raise project.messages("setting").failure("conflict", file=change.name)
    return change


def _code(project: Project) -> Path:
    return project.source_dir / f"settings.{'py' if project.language == 'python' else 'ts'}"


def _declared_in(project: Project, name: str) -> str:
    """The file in which the name already stands for something, or ""."""
    code = _code(project)
    text = code.read_text("utf-8-sig", "replace") if code.is_file() else ""
    if re.search(rf"^(export )?(const |let )?{name}\b", text, re.MULTILINE):
        return code.relative_to(project.root).as_posix()
    if name in [setting["name"] for setting in project.declared_settings()]:
        return ANSWERS_FILE
    return ".env.example" if name in project.setting_names() else ""
