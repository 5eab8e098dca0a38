from pathlib import Path

import pytest

from dev_tools import excerpts


def test_cuts_a_file_between_characters(tmp_path: Path, monkeypatch: pytest.MonkeyPatch) -> None:
    (tmp_path / "a.txt").write_text("€" * 50, encoding="utf-8")
    monkeypatch.setenv("FILES_ROOT", str(tmp_path))
    monkeypatch.setenv("FILES_MAX_BYTES", "100")
    excerpt = excerpts.head("a.txt")
    assert (excerpt.text, excerpt.bytes, excerpt.truncated) == ("€" * 33, 150, True)


def test_gives_the_last_100_lines(tmp_path: Path, monkeypatch: pytest.MonkeyPatch) -> None:
    lines = [f"line {number}" for number in range(500)]
    (tmp_path / "a.log").write_text("\n".join(lines) + "\n", encoding="utf-8")
    monkeypatch.setenv("LOG_FILE", str(tmp_path / "a.log"))
    assert excerpts.recent_log().splitlines() == lines[400:]
