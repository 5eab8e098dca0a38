import os
from dataclasses import replace
from pathlib import Path

from .. import machine
from ..formats import yaml
from ..host import BadEntry, Entry, Host, Local, Remote, Server, filled, words


class Goose(Host):
    title = "goose"
    format = yaml
    key = "extensions"
    http_fields = {"type": "streamable_http"}
    required_http_field = "type"
    command_key = "cmd"
    env_key = "envs"
    env_aliases = ("env",)
    url_keys = ("uri",)
    reference = "${{{}}}"
    variable = r"\$(\{)?(?P<name>[A-Za-z_]\w*)(?(1)\})"
    expands_stdio = False
    refused_variables = ("PATH", "PYTHONPATH", "NODE_OPTIONS", "LD_LIBRARY_PATH", "CLASSPATH")

    def user_files(self) -> list[Path]:
        if moved := os.environ.get("GOOSE_PATH_ROOT"):
            return [Path(moved, "config/config.yaml").absolute()]
        if machine.system() == "windows":
            return [machine.roaming() / "Block/goose/config/config.yaml"]
        return [machine.xdg_config() / "goose/config.yaml"]

    def log(self) -> str:
        if moved := os.environ.get("GOOSE_PATH_ROOT"):
            return str(Path(moved, "state/logs"))
        if machine.system() == "windows":
            return str(machine.roaming() / "Block/goose/data/logs")
        return str(machine.folder("XDG_STATE_HOME", ".local/state") / "goose/logs")

    def entry(self, name: str, server: Server) -> Entry:
        return {"name": name, "enabled": True, **super().entry(name, server), "timeout": 300}

    def local(self, server: Local) -> Entry:
        variables = filled(envs=dict(server.env), env_keys=list(server.forward))
        return {"type": "stdio", **self.command(server.argv), **variables}

    def remote(self, server: Remote) -> Entry:
        declared = [server.token_variable] if server.token_variable else []
        return super().remote(server) | filled(env_keys=declared)  # It expands no other name.

    def argv(self, entry: Entry) -> list[str]:
        argv = super().argv(entry)
        if "args" not in entry:  # It skips such an entry, and says nothing.
            raise BadEntry("args")
        return argv

    def server(self, entry: Entry) -> Server | None:
        if entry.get("type") in ("builtin", "platform", "frontend", "inline_python"):
            return None
        server = super().server(entry)
        if isinstance(server, Local):  # Those that are not here may be in goose's keyring.
            return replace(server, forward=[n for n in words(entry, "env_keys") if n in os.environ])
        return server


HOST = Goose
