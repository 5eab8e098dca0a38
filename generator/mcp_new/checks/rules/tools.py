"""Names, descriptions and counts, against the limits that hosts set."""

import re
import unicodedata
from collections.abc import Iterator

from ...probe.text import one_line
from ..finding import Finding, Findings
from ..visit import Visit

# A host joins the server's name to the tool's. These are the characters left for the two.
NAME_LIMITS = {"Gemini CLI": 58, "Cursor": 60, "Claude Code": 121}
TOOL_LIMITS = {"Windsurf": 100, "VS Code": 128}
DESCRIPTION_LIMIT = 2048


def check(visit: Visit, say: Findings) -> Iterator[Finding]:
    for tool in visit.tools:
        name, description = tool["name"], str(tool.get("description") or "")
        shown = one_line(name, 80)
        if not re.fullmatch("[A-Za-z0-9_-]+", name):
            yield say.warning("tool-name", tool=shown, better=_plain(name))
        length = len(visit.name) + len(name)
        if hosts := _exceeded(NAME_LIMITS, length):
            server = one_line(visit.name, 80)
            yield say.warning("tool-name-long", server=server, tool=shown, n=length, hosts=hosts)
        if not description.strip():
            yield say.warning("tool-undescribed", tool=shown)
        elif len(description) > DESCRIPTION_LIMIT:
            yield say.warning(
                "tool-description-long", tool=shown, n=len(description), limit=DESCRIPTION_LIMIT
            )
    count = len({tool["name"] for tool in visit.tools})
    if hosts := _exceeded(TOOL_LIMITS, count):
        yield say.warning("tool-count", n=count, hosts=hosts)


def _exceeded(limits: dict[str, int], value: int) -> str:
    return ", ".join(f"{host} ({limit})" for host, limit in limits.items() if value > limit)


def _plain(name: str) -> str:
    letters = re.sub("[\u0300-\u036f]", "", unicodedata.normalize("NFKD", name))
    return re.sub("[^A-Za-z0-9_-]+", "_", letters).strip("_")[:64] or "my_tool"
