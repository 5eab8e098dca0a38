from pathlib import Path

from .. import machine
from ..editor import Editor


class Windsurf(Editor):
    title = "Windsurf"
    project_file = ".devin/mcp_config.json"
    stdio_fields = {}
    url_keys = ("serverUrl", "url")

    def user_files(self) -> list[Path]:
        # Builds named Devin Desktop have a folder of their own.
        devin = (
            machine.roaming() if machine.system() == "windows" else machine.xdg_config()
        ) / "devin"
        folders = [devin] if devin.is_dir() else []
        return [f / "mcp_config.json" for f in [*folders, Path.home() / ".codeium/windsurf"]]


HOST = Windsurf
