import pytest

from support.dev import Trial


@pytest.fixture
def trial(new_project, language):
    return Trial(new_project(language=language, starter="blank", transport="http", auth="token"))
