from pathlib import Path

import pytest

from notas.search import search


@pytest.fixture
def vault(tmp_path: Path, monkeypatch: pytest.MonkeyPatch) -> Path:
    monkeypatch.setenv("NOTES_DIR", str(tmp_path))
    return tmp_path


def test_ignores_accents_and_ranks_names_first(vault: Path) -> None:
    (vault / "a.md").write_text("Reunión, reunión", encoding="utf-8")
    (vault / "reunion.md").write_text("", encoding="utf-8")
    assert [match.name for match in search("REUNION", 10).results] == ["reunion.md", "a.md"]


def test_sees_an_edit_at_once(vault: Path) -> None:
    for word in ("one", "two"):
        (vault / "a.md").write_text(word, encoding="utf-8")
        assert search(word, 10).total == 1


def test_names_a_note_that_it_cannot_read(vault: Path) -> None:
    (vault / "old.md").write_bytes("café".encode("latin-1"))
    assert [note.name for note in search("cafe", 10).skipped] == ["old.md"]
