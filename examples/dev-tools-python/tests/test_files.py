from pathlib import Path

import pytest

from dev_tools.files import FileError, confine
from dev_tools.untrusted import fenced


@pytest.mark.parametrize("name", ["../secret.md", "a/../../secret.md", "/etc/hosts", ".env"])
def test_refuses_what_is_outside_or_hidden(tmp_path: Path, name: str) -> None:
    with pytest.raises(FileError):
        confine(tmp_path, name)


def test_allows_a_subfolder(tmp_path: Path) -> None:
    assert confine(tmp_path, "a/b.md") == tmp_path / "a" / "b.md"


def test_text_cannot_close_its_fence() -> None:
    assert fenced("```") == "````\n```\n````"
