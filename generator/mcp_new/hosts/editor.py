"""What VS Code and the editors derived from it share."""

import os
from pathlib import Path

from .host import Host


class Editor(Host):
    stdio_fields = {"type": "stdio"}
    reference = "${{env:{}}}"
    # Only the editor can resolve the kinds after `env`, so they never have a value here.
    variable = r"\$\{(?:env:|(?=(?:input|file|config|command):))(?P<name>[^}]+)\}"
    desktop = True

    def builtin_variables(self, root: Path) -> dict[str, str]:
        return {
            "${userHome}": str(Path.home()),
            "${workspaceFolder}": str(root),
            "${workspaceFolderBasename}": root.name,
            "${pathSeparator}": os.sep,
            "${/}": os.sep,
        }
