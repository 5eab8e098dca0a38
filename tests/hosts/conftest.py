import pytest

from mcp_new import hosts
from mcp_new.project import Project


@pytest.fixture(autouse=True)
def own_home(home, monkeypatch):
    for name in ("APPDATA", "LOCALAPPDATA"):  # So that their defaults are what is tested.
        monkeypatch.delenv(name)


@pytest.fixture(params=hosts.names())
def host_id(request):
    return request.param


@pytest.fixture
def sketch(tmp_path):
    """A project's answers and an empty program: enough to plan a change, and instant."""

    def make(folder="my projects/demo", **answers):
        root = tmp_path / folder
        (root / ".venv/bin").mkdir(parents=True, exist_ok=True)
        for program in ("python", "demo"):
            (root / ".venv/bin" / program).touch(0o755)
        usual = {"slug": "demo", "package": "demo", "language": "python", "starter": "blank"}
        usual |= {"locale": "en", "transport": "stdio", "auth": "none"}
        return Project(root, {}, **usual | answers)

    return make


@pytest.fixture
def project(sketch):
    return sketch()
