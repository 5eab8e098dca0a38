"""`mcp-new inspect` in a terminal, and its page in Chromium."""

import os
import re
import sys
from contextlib import contextmanager

import pexpect
import psutil
from playwright.sync_api import sync_playwright

from mcp_new.probe.targets import free_port
from support import MCP_NEW, is_gone, need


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
    assert all(map(is_gone, alive))


@contextmanager
def connected_page(project, **env):
    """The Inspector's page, connected to the project's server, with no network but loopback."""
    chromium = need("chromium")
    ports = {
        n: str(free_port()) for n in ("CLIENT_PORT", "MCP_SANDBOX_PORT", "MCP_APP_ORIGIN_PORT")
    }
    terminal = inspect(project, MCP_AUTO_OPEN_ENABLED="false", **ports, **env)
    try:
        terminal.expect(r"http://127\.0\.0\.1:\d+\S*TOKEN=[0-9a-f]{64}")
        with sync_playwright() as playwright:
            browser = playwright.chromium.launch(executable_path=chromium)
            page = browser.new_page(viewport={"width": 1280, "height": 900})
            page.set_default_timeout(60_000)
            outside = re.compile(r"^https?://(?!127\.0\.0\.1|localhost)")
            page.route(outside, lambda route: route.abort())
            page.goto(terminal.after)
            page.get_by_role("switch", name=re.compile(f'"{project.slug}"')).click(force=True)
            page.wait_for_selector('[data-status="connected"]', state="attached")
            yield page
    finally:
        interrupt(terminal)
