from pathlib import Path

from .. import machine
from ..host import Host


class ClaudeDesktop(Host):
    title = "Claude Desktop"
    rejects = frozenset({"bom", "comments", "trailing_commas"})
    url_keys = ()
    desktop = True
    inherits = ()
    honours_cwd = False

    def user_files(self) -> list[Path]:
        folders = [machine.app_settings()]
        if machine.system() == "windows":  # The MSIX build has its own copy of %APPDATA%.
            packages = machine.folder("LOCALAPPDATA", "AppData/Local") / "Packages"
            folders[:0] = [p / "LocalCache/Roaming" for p in sorted(packages.glob("Claude_*"))]
        return [folder / "Claude/claude_desktop_config.json" for folder in folders]

    def log(self) -> str:
        if machine.system() == "macos":
            return str(Path.home() / "Library/Logs/Claude/mcp*.log")
        return str(self.user_files()[0].parent / "logs/mcp*.log")


HOST = ClaudeDesktop
