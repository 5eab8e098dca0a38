import pytest


@pytest.fixture(scope="module", params=["python", "typescript"])
def language(request):
    """Module-wide, so that the tests of a file can share running servers."""
    return request.param
