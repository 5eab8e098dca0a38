"""The pinned Inspector reaches the server: from the project's own config, and `mcp-new inspect`."""

import os
import re
import sys

import pexpect
import psutil
from playwright.sync_api import expect, sync_playwright

from mcp_new.probe.targets import free_port
from support import MCP_NEW, cli, need, run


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


def inspect(project, *args, **env):
    argv, env = [*MCP_NEW[1:], "inspect", *args], os.environ | env
    return pexpect.spawn(
        sys.executable, argv, cwd=project.root, env=env, encoding="utf-8", timeout=90
    )


def interrupt(terminal):
    """Press Ctrl-C, and require that everything it started ends."""
    started = psutil.Process(terminal.pid).children(recursive=True)
    terminal.sendintr()
    terminal.expect(pexpect.EOF)
    terminal.close()
    assert "Traceback" not in terminal.before
    alive = psutil.wait_procs(started, timeout=15)[1]
    assert not [process for process in alive if process.status() != psutil.STATUS_ZOMBIE]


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
    chromium = need("chromium")
    (tmp_path / "lisbon.md").write_text("Pastéis at the café by the river", "utf-8")
    ports = {
        n: str(free_port()) for n in ("CLIENT_PORT", "MCP_SANDBOX_PORT", "MCP_APP_ORIGIN_PORT")
    }
    project = shared_project(language="python", starter="notes")
    terminal = inspect(project, MCP_AUTO_OPEN_ENABLED="false", NOTES_DIR=str(tmp_path), **ports)
    try:
        terminal.expect(r"http://127\.0\.0\.1:\d+\S*TOKEN=[0-9a-f]{64}")
        with sync_playwright() as playwright:
            page = playwright.chromium.launch(executable_path=chromium).new_page()
            page.route(re.compile(r"^https?://(?!127\.0\.0\.1)"), lambda route: route.abort())
            page.goto(terminal.after)
            page.get_by_role("switch", name=re.compile('"demo"')).click(force=True)
            page.wait_for_selector('[data-status="connected"]', state="attached", timeout=60_000)
            page.get_by_text("Tools", exact=True).first.click()
            page.get_by_role("button", name=re.compile("^Search notes")).click()
            page.get_by_role("textbox", name=re.compile("^query", re.I)).fill("pasteis")
            page.get_by_role("button", name="Execute Tool").click()
            found = page.get_by_text("notes://lisbon.md").first
            expect(found).to_be_visible(timeout=30_000)
            found.scroll_into_view_if_needed()
            page.screenshot(path=os.environ.get("MCP_NEW_SCREENSHOT", tmp_path / "inspector.png"))
    finally:
        interrupt(terminal)
