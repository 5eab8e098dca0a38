"""A server for SDK 1.x runs once it is pinned, and does the same after the page has moved it."""

import re
import shlex

from mcp_new import project as projects
from mcp_new.probe.session import Session
from mcp_new.probe.targets import Command, command
from support import REPOSITORY, run
from support.pages import blocks, follow
from support.probe import findings


def behaviour(target):
    with Session(target) as session:
        catalog = session.catalog()
        [sell] = [tool for tool in catalog.tools if tool["name"] == "sell"]
        refusal = session.call_tool("sell", {"item": "gold"})
        return [
            session.info.instructions,
            (sell["description"], sell["inputSchema"]["required"]),
            session.call_tool("sell", {"item": "tea"})["structuredContent"],
            (refusal["isError"], refusal["content"][0]["text"].endswith("There is no gold.")),
            session.read_resource("stock://tea")["contents"][0]["text"],
            session.get_prompt("reorder", {"item": "tea"})["messages"],
        ]


def test_the_pin_and_then_the_page(tmp_path, home, monkeypatch):
    before, *steps, _codemod = blocks(REPOSITORY / "docs/from-sdk-1.md")
    old = tmp_path / "old"
    run("uv", "init", "--bare", "--python", "3.11", old)
    follow([before, ("sh", "", "uv add mcp\n")], old)
    monkeypatch.chdir(tmp_path)
    argv = ["uv", "run", "--directory", str(old), "stock.py"]
    advice = findings("--", *argv, status=1)["start-sdk-renamed"]
    assert "docs/from-sdk-1.md" in advice
    run(*shlex.split(re.findall("`(.+?)`", advice)[0]), cwd=old)

    printed = follow(steps, tmp_path)
    assert "✗" not in printed and printed.endswith("9\n")
    moved = command(projects.load(tmp_path / "stock"))
    assert behaviour(moved) == behaviour(Command(argv, moved.env))
