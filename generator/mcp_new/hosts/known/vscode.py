from pathlib import Path

from .. import machine
from ..editor import Editor


class VSCode(Editor):
    title = "VS Code"
    key = "servers"
    project_file = ".vscode/mcp.json"
    http_fields = {"type": "http"}
    expands_tilde = True

    def user_files(self) -> list[Path]:
        return [machine.app_settings() / "Code/User/mcp.json"]


HOST = VSCode
