from pathlib import Path

from ..editor import Editor


class Cursor(Editor):
    title = "Cursor"
    next_steps = {
        "en": "Restart Cursor, and switch {name} on in the MCP page of Cursor Settings. "
        "Its log is in the Output panel, under MCP.",
        "es": "Reinicia Cursor y activa {name} en la página MCP de Cursor Settings. "
        "Su registro está en el panel Output, bajo MCP.",
    }
    project_file = ".cursor/mcp.json"

    def user_files(self) -> list[Path]:
        return [Path.home() / ".cursor/mcp.json"]


HOST = Cursor
