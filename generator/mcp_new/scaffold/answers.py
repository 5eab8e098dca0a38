"""The answers that `update --set KEY=VALUE` changes."""

from collections.abc import Iterator, Mapping
from typing import Any

from ..errors import UsageError
from ..project import Project

_FIXED = ("name", "slug", "package", "language", "starter")
_BOOLEANS = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}


def require_changeable(project: Project, settings: Mapping[str, str]) -> None:
    if fixed := [key for key in settings if key in _FIXED]:
        raise project.messages("update").failure("fixed", UsageError, key=fixed[0])


def parse(project: Project, config: dict[str, Any], settings: Mapping[str, str]) -> dict[str, Any]:
    """`config` is the template's copier.yml."""
    changed = {key: _parse(project, config, key, text) for key, text in settings.items()}
    if changed.get("auth", "none") != "none":
        changed.setdefault("transport", "http")  # As `create --auth` implies.
    return changed


def _parse(project: Project, config: dict[str, Any], key: str, text: str) -> object:
    """The answer that `--set key=text` gives. Copier validates it."""
    t, options = project.messages("update"), list(_options(config, project))
    if key not in options:
        raise t.failure("unknown_key", UsageError, key=key, options=", ".join(options))
    if config[key].get("multiselect"):
        return text.replace(",", " ").split()
    if config[key].get("type") != "bool":
        return text
    if text.lower() not in _BOOLEANS:
        raise t.failure("not_boolean", UsageError, key=key, text=text)
    return _BOOLEANS[text.lower()]


def _options(config: dict[str, Any], project: Project) -> Iterator[str]:
    for key, question in config.items():
        saved = key[0] != "_" and isinstance(question, dict) and "when" not in question
        saved = saved or (key == "engine" and project.starter == "database")
        if saved and key not in _FIXED and question.get("type") != "json":
            yield key
