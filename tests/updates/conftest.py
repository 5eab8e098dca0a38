import pytest

from support.releases import release


@pytest.fixture(scope="session")
def one():
    return release("one")


@pytest.fixture(scope="session")
def two():
    return release("two")


@pytest.fixture(autouse=True)
def own_home(home):
    """The stored history is part of what these tests are about."""
