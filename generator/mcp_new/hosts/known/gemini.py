from pathlib import Path

from .. import machine
from ..host import Host


class Gemini(Host):
    title = "Gemini CLI"
    next_steps = {
        "en": "Start Gemini CLI in a folder that you trust (elsewhere it starts no server), and "
        "type /mcp to see {name}. `gemini --debug` shows its log.",
        "es": "Abre Gemini CLI en una carpeta de confianza (en las demás no inicia ningún "
        "servidor) y escribe /mcp para ver {name}. `gemini --debug` muestra su registro.",
    }
    project_file = ".gemini/settings.json"
    rejects = frozenset({"bom", "trailing_commas"})
    http_fields = {"type": "http"}
    url_keys = ("url", "httpUrl")
    reference = "${{{}}}"
    variable = r"\$(\{)?(?P<name>\w+)(?(1)(?::-(?P<default>[^}]*))?\})"

    def user_files(self) -> list[Path]:
        return [machine.folder("GEMINI_CLI_HOME", "") / ".gemini/settings.json"]


HOST = Gemini
