"""What VS Code and the editors derived from it share."""

import os
from dataclasses import replace
from pathlib import Path

from .host import Entry, Host, Local, Server, text


class Editor(Host):
    stdio_fields = {"type": "stdio"}
    reference = "${{env:{}}}"
    # Only the editor can resolve the kinds after `env`, so they never have a value here.
    variable = r"\$\{(?:env:|(?=(?:input|file|config|command):))(?P<name>[^}]+)\}"
    desktop = True
    reads_env_file = True

    def server(self, entry: Entry) -> Server | None:
        server = super().server(entry)
        if isinstance(server, Local) and self.reads_env_file:
            return replace(server, env_file=text(entry, "envFile", ""))
        return server

    def builtin_variables(self, root: Path) -> dict[str, str]:
        return {
            "${userHome}": str(Path.home()),
            "${workspaceFolder}": str(root),
            "${workspaceFolderBasename}": root.name,
            "${pathSeparator}": os.sep,
            "${/}": os.sep,
        }
