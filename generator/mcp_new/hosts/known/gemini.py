from collections.abc import Collection
from pathlib import Path

from .. import config, machine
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
    withholds = (
        "(?i)TOKEN|SECRET|PASSWORD|PASSWD|KEY|AUTH|CREDENTIAL|CREDS|PRIVATE|CERT"
        "|^(DATABASE_URL|DB_URI|CONNECTION_STRING|CLIENT_ID)$"
    )
    refused_variables = ("PYTHONPATH", "NODE_OPTIONS", "NODE_PATH", "LD_LIBRARY_PATH", "CLASSPATH")

    def user_files(self) -> list[Path]:
        return [machine.folder("GEMINI_CLI_HOME", "") / ".gemini/settings.json"]

    def switched_off(self, names: Collection[str], root: Path) -> set[str]:
        [user] = self.user_files()
        files = (user, root / self.project_file)
        off = [name for f in files for name in config.peek(self, f, ["mcp", "excluded"], list)]
        switches = user.with_name("mcp-server-enablement.json")
        for name in names:
            if config.peek(self, switches, [name.lower()], dict).get("enabled") is False:
                off.append(name)
        return {name for name in names if name in off}


HOST = Gemini
