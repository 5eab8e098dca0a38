from pathlib import Path

from .. import machine
from ..editor import Editor
from ..host import Scope


class Windsurf(Editor):
    title = "Windsurf"
    project_file = ".devin/mcp_config.json"
    stdio_fields = {}
    reads_env_file = False
    url_keys = ("url", "serverUrl")
    outdated_url_keys = ("serverUrl",)  # Cascade reads both, but Devin Local documents only `url`.

    def user_files(self) -> list[Path]:
        # Builds named Devin Desktop have a folder of their own.
        devin = (
            machine.roaming() if machine.system() == "windows" else machine.xdg_config()
        ) / "devin"
        folders = [devin] if devin.is_dir() else []
        return [f / "mcp_config.json" for f in [*folders, Path.home() / ".codeium/windsurf"]]

    def other_files(self, scope: Scope, root: Path) -> list[Path]:
        return [root / ".devin/mcp_config.local.json"] if scope == "project" else []


HOST = Windsurf
