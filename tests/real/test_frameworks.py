"""The snippets of docs/frameworks.md, run from the page itself."""

import re

import pytest

from support import REPOSITORY

PAGE = (REPOSITORY / "docs/frameworks.md").read_text("utf-8")
SNIPPETS = {
    section.partition("\n")[0]: match.groups()
    for section in PAGE.split("\n## ")
    if (match := re.search(r"```(python|js)\n(.*?)```", section, re.DOTALL))
}


def test_the_page_covers_each_framework():
    assert {"OpenAI Agents SDK", "LangGraph", "Claude Agent SDK", "Mastra"} <= set(SNIPPETS)


@pytest.mark.parametrize("title", SNIPPETS)
def test_a_snippet(title, programs, sandbox, shared_project, request):
    language, code = SNIPPETS[title]
    if title == "Over HTTP":
        request.getfixturevalue("served")
    (sandbox.cwd / "notes").symlink_to(shared_project("notes", language="python").root)
    (sandbox.cwd / "node_modules").symlink_to(programs / "node_modules")
    script = sandbox.cwd / ("agent.py" if language == "python" else "agent.mjs")
    script.write_text(code, "utf-8")
    output = sandbox.run(programs / "py/bin/python" if language == "python" else "node", script)
    assert "search_notes" in output
    assert "read_note" in output
    if "budget" in code:
        assert "kickoff.md" in output
