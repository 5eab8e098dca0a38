from collections.abc import Mapping
from pathlib import Path
from typing import Any

from .. import machine
from ..editor import Editor
from ..formats import Keys
from ..host import Scope


class VSCode(Editor):
    title = "VS Code"
    key = "servers"
    project_file = ".vscode/mcp.json"
    http_fields = {"type": "http"}
    ignored_files = (".vscode/.mcp.json",)
    expands_tilde = True

    def user_files(self) -> list[Path]:
        return [machine.app_settings() / "Code/User/mcp.json"]

    def other_files(self, scope: Scope, root: Path) -> list[Path]:
        """Those that it shares with Copilot's other clients, and with Claude Code."""
        if scope == "project":
            return [root / ".mcp.json"]
        return [machine.folder("COPILOT_HOME", ".copilot") / "mcp-config.json"]

    def section(self, path: Path, data: Mapping[str, Any]) -> Keys:
        return [self.key if path.name == "mcp.json" else "mcpServers"]


HOST = VSCode
