from pathlib import Path

from .. import machine
from ..host import Host


class Gemini(Host):
    title = "Gemini CLI"
    project_file = ".gemini/settings.json"
    ignored_files = (".gemini/mcp.json", "~/.gemini/mcp.json")
    rejects = frozenset({"bom", "trailing_commas"})
    http_fields = {"type": "http"}
    url_keys = ("url", "httpUrl")
    reference = "${{{}}}"
    variable = r"\$(\{)?(?P<name>\w+)(?(1)(?::-(?P<default>[^}]*))?\})"

    def user_files(self) -> list[Path]:
        return [machine.folder("GEMINI_CLI_HOME", "") / ".gemini/settings.json"]


HOST = Gemini
