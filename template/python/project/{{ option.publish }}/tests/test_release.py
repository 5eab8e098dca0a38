import json
import tomllib
from pathlib import Path

ROOT = Path(__file__).parents[1]


def test_the_release_files_agree() -> None:
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8-sig"))["project"]
    bundle = json.loads((ROOT / "manifest.json").read_bytes())
    entry = json.loads((ROOT / "server.json").read_bytes())
    for release in (bundle, entry, entry["packages"][0]):
        assert release["version"] == project["version"]
    # The registry looks for this line to know that the package is yours.
    assert f"mcp-name: {entry['name']}" in (ROOT / "README.md").read_text("utf-8")
