from contextlib import ExitStack
from pathlib import Path

import pytest
from anyio.from_thread import start_blocking_portal

from mcp_new import project as projects
from mcp_new.openapi.selection import Selection
from support import MODERN, install
from support.apis import from_spec, mock_api
from support.once import once
from support.starters import Server

WIRE = Path(__file__).with_name("wire.yaml")
SETTINGS = {
    "API_TOKEN": "canary/token+1",
    "API_USERNAME": "ana",
    "API_PASSWORD": "canary-password",
    "API_CLIENT_ID": "client",
    "API_CLIENT_SECRET": "canary-secret",
    "API_TIMEOUT": 3,
}


@pytest.fixture(scope="session")
def wire_project():
    """The tools of wire.yaml, as files or in a catalog. The catalog's project is in Spanish."""

    def get(language, form):
        wanted = Selection(writes=True, catalog=form == "catalog")
        answers = {"language": language, "locale": "es" if form == "catalog" else "en"}

        def make(folder):
            install(from_spec(folder / "wire", WIRE, wanted, **answers))

        return projects.load(once(["wire", language, form], make) / "wire")

    return get


@pytest.fixture(scope="module")
def api():
    with mock_api() as mock:
        yield mock


@pytest.fixture(scope="module")
def start():
    """Starts a project's server, which runs until the module ends."""
    with start_blocking_portal() as portal, ExitStack() as stack:
        yield lambda project, **env: Server(portal, stack, project, MODERN, env)


@pytest.fixture(scope="module")
def wire_server(wire_project, start, api):
    servers = {}

    def get(language, form):
        if (language, form) not in servers:
            project = wire_project(language, form)
            servers[language, form] = start(project, API_BASE_URL=f"{api.url}/v1", **SETTINGS)
        return servers[language, form]

    return get


@pytest.fixture
def typed(wire_server, language):
    server = wire_server(language, "files")
    return lambda tool, /, **arguments: server.ask("call_tool", tool, arguments)


@pytest.fixture(params=["files", "catalog"])
def call(request, wire_server, language):
    """Calls an operation of wire.yaml by its own tool, or through the catalog."""
    server = wire_server(language, request.param)

    def through(name, arguments):
        if request.param == "files":
            return server.ask("call_tool", name, arguments)
        writes = name.startswith(("put", "patch", "post", "delete", "upload"))
        tool = "call_write_operation" if writes else "call_read_operation"
        return server.ask("call_tool", tool, {"name": name, "arguments": arguments})

    return through
