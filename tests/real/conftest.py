"""Real hosts and agent frameworks, on Linux. pytest collects this folder only when it is named.

The programs are installed afresh, about 2.5 GB. Set MCP_NEW_REAL_DIR to keep them between runs.
"""

import os
from pathlib import Path

import pytest
from filelock import FileLock

from mcp_new import toolchains
from support import run
from support.once import shared_folder
from support.sandbox import Sandbox

NPM = [
    "@aaif/goose-acp@1.50.0",
    "@anthropic-ai/claude-code@2.1.358",
    "@google/gemini-cli@0.72.0",
    "@mastra/mcp@2.11.0",
    "@openai/codex@0.177.4",
    "opencode-ai@1.19.5",
]
PYPI = [
    "claude-agent-sdk==0.2.205",
    "langchain[mcp]==1.7.1",
    "langgraph==1.3.6",
    "openai-agents==0.30.0",
]


@pytest.fixture
def programs(node24):
    """A folder with `node_modules`, and with a virtual environment in `py`."""
    folder = Path(os.environ.get("MCP_NEW_REAL_DIR") or shared_folder() / "real").resolve()
    folder.mkdir(parents=True, exist_ok=True)
    stamp, pins = folder / "installed", " ".join(NPM + PYPI)
    with FileLock(folder / "lock"):
        if not (stamp.exists() and stamp.read_text() == pins):
            flags = ["--ignore-scripts", "--no-audit", "--no-fund", "--prefix", folder]
            run("npm", "install", *flags, *NPM, timeout=1800)
            run(toolchains.uv(), "venv", "--allow-existing", folder / "py")
            run(toolchains.uv(), "pip", "install", "-p", folder / "py", *PYPI, timeout=1800)
            stamp.write_text(pins)
    # Without its own copy, the Claude Agent SDK would run whichever one this machine has.
    assert any(folder.glob("py/lib/*/site-packages/claude_agent_sdk/_bundled/claude"))
    return folder


@pytest.fixture
def sandbox(programs, home, tmp_path):
    folder = tmp_path / "work"
    folder.mkdir()
    box = Sandbox(home, folder)
    yield box
    box.close()


@pytest.fixture
def served(shared_project, sandbox):
    """A notes project that listens in the sandbox, whose environment has its token."""
    project = shared_project("notes", language="python", transport="http", auth="token")
    sandbox.env["MCP_TOKEN"] = "a-token-for-these-tests-0123456789abcdef"
    sandbox.serve(toolchains.of(project).server_argv())
    return project
