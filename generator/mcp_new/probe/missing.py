"""The required settings that a generated server started without. Only its log knows them all."""

import re

from ..project import Project

_LINE = re.compile(r"(?im)\berror\b.* missing=([a-z_]\w*(?:,\w+)*)\s*$")


def missing_settings(log: str) -> list[str]:
    return list(dict.fromkeys(name for names in _LINE.findall(log) for name in names.split(",")))


def missing_answers(project: Project) -> list[str]:
    """Those that `add setting` declared, which can be known without starting the server."""
    values = project.settings()
    required = [each["name"] for each in project.declared_settings() if each["default"] is None]
    return [name for name in required if not values.get(name, "").strip()]
