"""Find the components, and let none go unserved in silence."""

from collections.abc import Callable
from importlib import import_module
from pathlib import Path
from typing import Any

from mcp.server.mcpserver.prompts import Prompt

from ..settings import SettingError
from .state import share_state
from .tools import ToolServer

PACKAGE = Path(__file__).parents[1]


class ComponentServer(ToolServer):
    def __init__(self, **options: Any) -> None:
        self.added: list[str] = []  # Of two components with one name, the SDK keeps the first.
        self.owners: dict[str, Path] = {}
        super().__init__(**options)
        self.middleware.append(share_state)

    def add_folders(self, *folders: str | Path) -> None:
        """Register each file and subfolder. A leading underscore marks a helper."""
        for path in (path for each in folders for path in sorted((PACKAGE / each).glob("[!_.]*"))):
            if path.is_dir() or path.suffix == ".py":
                self.add_component(path.relative_to(PACKAGE))

    def add_component(self, file: Path) -> None:
        module = import_module(".".join([PACKAGE.name, *file.with_suffix("").parts]))
        if hasattr(module, "register"):
            module.register(self)
        elif file.suffix == ".py":
            raise SettingError(
                f"{file} has no register(server). Add one or, if it is a helper, start its name with _."
            )
        else:
            self.add_folders(file)
        while self.added:
            if other := self.owners.get(name := self.added.pop()):
                raise SettingError(f"{file} and {other} both add {name}. Rename one.")
            self.owners[name] = file

    def add_tool(self, fn: Callable[..., Any], name: str | None = None, *a: Any, **k: Any) -> None:
        self.added.append(f"tool {name or fn.__name__}")
        super().add_tool(fn, name, *a, **k)

    def add_prompt(self, prompt: Prompt) -> None:
        self.added.append(f"prompt {prompt.name}")
        super().add_prompt(prompt)

    def resource(self, uri: str, **options: Any) -> Callable[[Any], Any]:
        self.added.append(uri)
        return super().resource(uri, **options)
