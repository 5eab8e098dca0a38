from collections.abc import AsyncIterator

import pytest
from mcp import Client

from api.lifespan import State
from api.server import create_server


@pytest.fixture
def anyio_backend() -> str:
    return "asyncio"


@pytest.fixture(params=["2026-07-28", "legacy"])
def era(request: pytest.FixtureRequest) -> str:
    """Hosts speak both eras of the protocol, so each test runs once in each."""
    return str(request.param)


@pytest.fixture
def state() -> State | None:
    """Return a fake here to replace what lifespan.py opens in every test.

    For one test: @pytest.mark.parametrize("state", [State(...)])
    """
    return None


@pytest.fixture
async def client(era: str, state: State | None) -> AsyncIterator[Client]:
    """A real client, connected in memory to a new server. It does not read .env."""
    async with Client(create_server(state), mode=era) as client:
        yield client
