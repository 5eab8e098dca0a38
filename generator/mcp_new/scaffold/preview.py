"""Show an update's changes as a diff, less any secret in the user's own lines."""

import os
import re
from collections.abc import Iterator
from difflib import unified_diff

from ..project import Project
from ..redaction import HIDDEN, Mask, is_secret, is_secret_name
from .merge import plain
from .plan import Change

# The start of an assignment in code, YAML or JSON, up to its value.
_ASSIGNMENT = re.compile(r"""(?<![\w-])([\w-]+)["']?\s*[:=]\s*(?=\S)""")


def diffs(project: Project, changes: list[Change]) -> Iterator[str]:
    mask = Mask(os.environ, project.saved_settings())
    for change in changes:
        public = set(_lines(change.template))
        old = "/dev/null" if change.before is None else f"a/{change.name}"
        new = "/dev/null" if change.after is None else f"b/{change.name}"
        diff = [*unified_diff(_lines(change.before), _lines(change.after), old, new, lineterm="")]
        body = (
            line if line[0] == "@" or line[1:] in public else line[0] + _shown(line[1:], mask)
            for line in diff[2:]
        )
        yield "\n".join([*diff[:2], *body])


def _lines(content: bytes | None) -> list[str]:
    return plain(content or b"").decode(errors="replace").splitlines()


def _shown(line: str, mask: Mask) -> str:
    for assignment in _ASSIGNMENT.finditer(line):
        if is_secret_name(assignment[1]):
            line = line[: assignment.end()] + HIDDEN
            break
    return re.sub(
        r"[\w+/=.-]+", lambda word: HIDDEN if is_secret("", word[0]) else word[0], mask.text(line)
    )
