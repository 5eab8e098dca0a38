from pathlib import Path

from .. import machine
from ..host import Entry, Host, Server


class Zed(Host):
    title = "Zed"
    key = "context_servers"
    project_file = ".zed/settings.json"
    honours_cwd = False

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
