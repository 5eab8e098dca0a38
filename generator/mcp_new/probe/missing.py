"""The settings that a generated server lacks. Only its log knows all the required ones."""

import re
from collections.abc import Collection, Iterator

from ..errors import Failure
from ..project import Project

_LINE = re.compile(r"(?im)\berror\b.* missing=([a-z_]\w*(?:,\w+)*)\s*$")
_OAUTH = ("MCP_OAUTH_ISSUER", "MCP_PUBLIC_URL")


def missing_settings(log: str) -> list[str]:
    return list(dict.fromkeys(name for names in _LINE.findall(log) for name in names.split(",")))


def missing_answers(project: Project) -> list[str]:
    """Those that `add setting` declared, which can be known without starting the server."""
    values = project.settings()
    required = [each["name"] for each in project.declared_settings() if each["default"] is None]
    return [name for name in required if not values.get(name, "").strip()]


def unmet_expectations(project: Project, given: Collection[str] = ()) -> Iterator[Failure]:
    """Each list of settings of which the starter expects one, and none is saved or `given`."""
    values, t = {*project.settings(), *given}, project.messages("trial")
    for names in filter(None, (check.get("expects") for check in project.checks())):
        if not any(name in values for name in names):
            file = project.root / ".env"
            yield t.failure("expected", names=", ".join(names), first=names[0], file=file)


def missing_for_oauth(project: Project) -> Failure | None:
    """What the server needs over HTTP, though it starts without it over stdio."""
    values = project.settings()
    names = [name for name in _OAUTH if not values.get(name, "").strip()]
    if project.auth != "oauth" or not names:
        return None
    t = project.messages("trial")
    return t.failure("oauth_unset", names=", ".join(names), file=project.root / ".env")
