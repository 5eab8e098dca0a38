from pathlib import Path

from .. import machine
from ..editor import Editor


class VSCode(Editor):
    title = "VS Code"
    next_steps = {
        "en": 'In VS Code, run "MCP: List Servers", pick {name} and start it. '
        '"Show Output", in the same menu, opens its log.',
        "es": "En VS Code, ejecuta «MCP: List Servers», elige {name} e inícialo. "
        "«Show Output», en el mismo menú, abre su registro.",
    }
    key = "servers"
    project_file = ".vscode/mcp.json"
    http_fields = {"type": "http"}
    expands_tilde = True

    def user_files(self) -> list[Path]:
        return [machine.app_settings() / "Code/User/mcp.json"]


HOST = VSCode
