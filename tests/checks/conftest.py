import pytest

from mcp_new.checks import visit
from mcp_new.checks.rules import start


@pytest.fixture(autouse=True)
def own_folders(home, outside_any_project):
    """These tests write hosts' configs, and `check` looks for a project."""


@pytest.fixture(autouse=True)
def patient(request, monkeypatch):
    """On a busy machine any server can be slow. Only the test of that finding keeps the limit."""
    if "slow" not in request.node.name:
        for module in (visit, start):
            monkeypatch.setattr(module, "SLOW_SECONDS", 1000)
