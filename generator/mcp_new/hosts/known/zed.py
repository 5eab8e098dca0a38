from pathlib import Path

from .. import machine
from ..host import Entry, Host, Server


class Zed(Host):
    title = "Zed"
    next_steps = {
        "en": "Open the settings of Zed's Agent Panel: a green dot shows that {name} runs. "
        'The command "zed: open log" opens the log.',
        "es": "Abre los ajustes del Agent Panel de Zed: un punto verde indica que {name} funciona. "
        "El comando «zed: open log» abre el registro.",
    }
    key = "context_servers"
    project_file = ".zed/settings.json"

    def user_files(self) -> list[Path]:
        folders = {
            "windows": machine.roaming() / "Zed",
            "macos": Path.home() / ".config/zed",
            "linux": machine.xdg_config() / "zed",
        }
        return [folders[machine.system()] / "settings.json"]

    def server(self, entry: Entry) -> Server | None:
        is_extension = "settings" in entry and "command" not in entry
        return None if is_extension else super().server(entry)


HOST = Zed
