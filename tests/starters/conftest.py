from contextlib import ExitStack

import pytest
from anyio.from_thread import start_blocking_portal

from support import MODERN
from support.postgres import cluster
from support.starters import Server


@pytest.fixture(scope="session")
def pg():
    with cluster() as running:
        yield running


@pytest.fixture(scope="module")
def running():
    with start_blocking_portal() as portal, ExitStack() as stack:
        yield portal, stack, {}


@pytest.fixture
def node_for(request):
    """Put a Node on PATH that can run this starter, or skip."""

    def choose(language, starter):
        if (language, starter) == ("typescript", "database"):
            request.getfixturevalue("node24")

    return choose


@pytest.fixture
def serve(running, shared_project, node_for):
    """The module's one server with these answers and settings."""
    portal, stack, servers = running

    def get(language, starter, era=MODERN, locale="en", engine=None, **env):
        answers = {"engine": engine} if engine else {}
        if not engine:
            node_for(language, starter)
        key = repr([language, starter, era, locale, engine, env])
        if key not in servers:
            project = shared_project(language=language, starter=starter, locale=locale, **answers)
            servers[key] = Server(portal, stack, project, era, env)
        return servers[key]

    return get
