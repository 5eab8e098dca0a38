import os
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from .. import machine
from ..formats import Keys
from ..host import BadEntry, Entry, Host, Remote, Scope, Server, words

_NAMES = ("opencode.json", "opencode.jsonc")


class OpenCode(Host):
    title = "OpenCode"
    key = "mcp"
    merges_files = True
    stdio_fields = {"type": "local"}
    http_fields = {"type": "remote"}
    required_http_field = "type"
    env_key = "environment"
    reference = "{{env:{}}}"
    variable = r"\{(?:env:|(?=file:))(?P<name>[^}]+)\}"

    def user_files(self) -> list[Path]:
        return [machine.xdg_config() / "opencode" / name for name in _NAMES]

    def files(self, scope: Scope, root: Path) -> list[Path]:
        return self.user_files() if scope == "user" else [root / name for name in _NAMES]

    def other_files(self, scope: Scope, root: Path) -> list[Path]:
        files = [(Path.home() if scope == "user" else root) / ".opencode" / name for name in _NAMES]
        named = os.environ.get("OPENCODE_CONFIG")
        return [Path(named), *files] if named and scope == "user" else files

    def log(self) -> str:
        return str(machine.folder("XDG_DATA_HOME", ".local/share") / "opencode/log")

    def section(self, path: Path, data: Mapping[str, Any]) -> Keys:
        """Newer files keep the entries one level down."""
        section = data.get(self.key)
        inner = section.get("servers") if isinstance(section, dict) else None
        is_newer = isinstance(inner, dict) and not isinstance(inner.get("type"), str)
        return [self.key, "servers"] if is_newer else [self.key]

    def command(self, argv: Sequence[str]) -> Entry:
        return {"command": list(argv)}

    def argv(self, entry: Entry) -> list[str]:
        if not (argv := words(entry, "command")):
            raise BadEntry("command")
        return argv

    def remote(self, server: Remote) -> Entry:
        return super().remote(server) | ({"oauth": False} if server.token_variable else {})

    def server(self, entry: Entry) -> Server | None:
        is_only_a_switch = set(entry) == {"enabled"}
        return None if is_only_a_switch else super().server(entry)


HOST = OpenCode
