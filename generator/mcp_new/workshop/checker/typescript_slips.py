"""Beginners' mistakes that the build lets through, since it does not look at types."""

import re

from ... import toolchains
from ...project import Project
from ...toolchains import package_manager
from .answer import Slip

_PATTERNS = {
    "not_raised": r"(?:\breturn |^\s*|\) )new \w*Error\(",
    "hidden_error": r"\bthrow new Error\(",
    "returns_print": r"\breturn console\.",
    "dropped": r"^\s*(?:database\.query|files\.readText|notes\.read)\(",
    "no_backticks": r"""^[^`]*["'][^"'`]*\$\{""",
}
_PROMISES = (r"client\.callTool", r"client\.listTools", "fetch", r"\w+\.json")


def find(code: str) -> list[Slip]:
    promises = "|".join([*_PROMISES, *re.findall(r"async function (\w+)", code)])
    patterns = _PATTERNS | {"no_await": rf"(?:[=:] |\(|^\s*)(?:{promises})\("}
    return [
        Slip(kind, number, {"keyword": "throw"})
        for number, line in enumerate(code.splitlines(), 1)
        for kind, pattern in patterns.items()
        if re.search(pattern, line.partition(" // ")[0])
    ]


def type_errors(project: Project, name: str) -> list[Slip]:
    """The compiler's first complaint about one file, in the learner's language."""
    tsc = package_manager.of(project.root).find("typescript/bin/tsc")
    if not tsc:
        return []
    argv = [toolchains.node_program("node", project), str(tsc), "--pretty", "false"]
    report = toolchains.run([*argv, "--locale", project.locale], project.root).stdout
    found = re.search(rf"^{re.escape(name)}\((\d+),\d+\): \w+ TS\d+: (.*)", report, re.MULTILINE)
    if not found:
        return []
    line = int(found[1])
    code = (project.root / name).read_text("utf-8-sig", "replace").splitlines()[line - 1]
    return [Slip("wrong_type", line, {"code": code.strip(), "complaint": found[2]})]
