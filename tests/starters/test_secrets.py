"""A URL with secrets, pasted into any setting of a starter, never comes back in an error."""

import pytest
from mcp import MCPError

URL = "postgres://ana:canary-pass@localhost/shop?key=canary-key"


@pytest.mark.parametrize(
    ("starter", "setting", "tool", "arguments"),
    [
        ("notes", "NOTES_DIR", "search_notes", {"query": "a"}),
        ("database", "DATABASE_PATH", "query", {"sql": "SELECT 1"}),
        ("database", "DATABASE_TIMEOUT", "list_tables", {}),
        ("dev-tools", "FILES_ROOT", "read_file", {"path": "a"}),
        ("dev-tools", "SEARCH_URL", "web_search", {"query": "a"}),
    ],
)
def test_a_tool_names_the_setting_and_not_its_secrets(
    serve, language, starter, setting, tool, arguments
):
    said = serve(language, starter, **{setting: URL}).error(tool, **arguments)
    assert setting in said and "canary" not in said


def test_a_resource_does_the_same(serve, language):
    with pytest.raises(MCPError, match="LOG_FILE") as refusal:
        serve(language, "dev-tools", LOG_FILE=URL).read("logs://app/recent")
    assert "canary" not in str(refusal.value)
