"""The pinned Inspector reaches the server: from the project's own config, and `mcp-new inspect`."""

import os
import re

import pexpect
from playwright.sync_api import expect

from support import cli, run
from support.inspector import connected_page, inspect, interrupt


def test_the_projects_own_config(shared_project, inspector, language):
    project = shared_project(language=language, starter="blank")
    named = project.root / ("README.md" if language == "python" else "package.json")
    assert f"npx -y {inspector} --web --config inspector.json" in named.read_text("utf-8")
    argv = ["npx", "-y", inspector, "--cli", "--config", "inspector.json", "--method", "tools/list"]
    env = {"MCP_INSPECTOR_SECRET_STORE": "memory"}
    assert "count_words" in run(*argv, "--strict", cwd=project.root, env=env).stdout


def test_inspect_starts_an_http_server_and_stops_it(shared_project, inspector, language):
    project = shared_project(language=language, starter="blank", transport="http")
    assert "count_words" in cli("inspect", "--cli", cwd=project.root).stdout


def test_the_terminal_interface(shared_project, inspector):
    terminal = inspect(shared_project(language="typescript", starter="blank"), "--tui", CI="false")
    terminal.setwinsize(40, 160)
    terminal.expect("demo")
    terminal.expect("(?i)disconnected")
    for _ in range(20):  # It ignores keys until it has drawn itself.
        terminal.send("c")
        if not terminal.expect([r"Tools \(1\)", pexpect.TIMEOUT], timeout=3):
            break
    assert terminal.after == "Tools (1)"
    interrupt(terminal)


def test_a_tool_call_through_the_web_page(shared_project, inspector, tmp_path):
    (tmp_path / "lisbon.md").write_text("Pastéis at the café by the river", "utf-8")
    project = shared_project(language="python", starter="notes")
    with connected_page(project, NOTES_DIR=str(tmp_path)) as page:
        page.get_by_text("Tools", exact=True).first.click()
        page.get_by_role("button", name=re.compile("^Search notes")).click()
        page.get_by_role("textbox", name=re.compile("^query", re.I)).fill("pasteis")
        page.get_by_role("button", name="Execute Tool").click()
        found = page.get_by_text("notes://lisbon.md").first
        expect(found).to_be_visible(timeout=30_000)
        found.scroll_into_view_if_needed()
        page.screenshot(path=os.environ.get("MCP_NEW_SCREENSHOT", tmp_path / "inspector.png"))
