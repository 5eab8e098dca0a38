from dataclasses import replace
from pathlib import Path

from .. import machine
from ..formats import toml
from ..host import Entry, Host, Local, Remote, Server, filled, table, text, words


class Codex(Host):
    title = "Codex"
    asks_about_project = True
    format = toml
    key = "mcp_servers"
    project_file = ".codex/config.toml"
    inherits = ("PATH", "LANG", "LC_ALL", "TERM", "TMPDIR", "TZ")
    # It expands nothing, but has keys that name variables.
    sends_tokens = True
    forwards_variables = True

    def user_files(self) -> list[Path]:
        return [machine.folder("CODEX_HOME", ".codex") / "config.toml"]

    def local(self, server: Local) -> Entry:
        variables = filled(env_vars=list(server.forward), env=dict(server.env))
        return self.command(server.argv) | variables

    def remote(self, server: Remote) -> Entry:
        return filled(url=server.url, bearer_token_env_var=server.token_variable)

    def server(self, entry: Entry) -> Server | None:
        server = super().server(entry)
        if isinstance(server, Local):
            return replace(server, forward=_forwarded(entry))
        token_variable = text(entry, "bearer_token_env_var", "")
        headers, named = table(entry, "http_headers"), table(entry, "env_http_headers")
        return Remote(text(entry, "url"), token_variable, headers, named)


def _forwarded(entry: Entry) -> list[str]:
    """Each of `env_vars` is a name, or a table that has one."""
    listed = entry.get("env_vars")
    if isinstance(listed, list):
        listed = [each.get("name") if isinstance(each, dict) else each for each in listed]
    return words({"env_vars": listed}, "env_vars")


HOST = Codex
