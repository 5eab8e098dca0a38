from pathlib import Path

from .. import machine
from ..host import Host


class ClaudeDesktop(Host):
    title = "Claude Desktop"
    next_steps = {
        "en": "Quit Claude Desktop fully (closing its window is not enough) and open it again. "
        "{name} then shows under Settings > Developer.",
        "es": "Sal del todo de Claude Desktop (no basta con cerrar la ventana) y vuelve a abrirlo. "
        "Verás {name} en Configuración > Desarrollador.",
    }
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
