from pathlib import Path

from ..editor import Editor


class Cursor(Editor):
    title = "Cursor"
    project_file = ".cursor/mcp.json"
    ignored_files = (".cursor/.mcp.json", "~/.cursor/.mcp.json")
    splits_command = True

    def user_files(self) -> list[Path]:
        return [Path.home() / ".cursor/mcp.json"]


HOST = Cursor
