"""Start or reach a server in the way that a host would."""

import os
import re
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path

from ..probe.targets import Command, Endpoint, Target
from ..project import read_settings
from . import machine
from .host import Host, Local, Remote, Server

# What even the most sparing host passes on.
_BASICS = (
    *("HOME", "LOGNAME", "SHELL", "USER", "APPDATA", "HOMEDRIVE", "HOMEPATH", "LOCALAPPDATA"),
    *("PATHEXT", "PROGRAMFILES", "SYSTEMDRIVE", "SYSTEMROOT", "TEMP", "USERNAME", "USERPROFILE"),
)


def desktop_path() -> str:
    """The PATH of a program that is opened from a dock or a menu."""
    if machine.system() == "windows":  # There it comes from the registry, as a terminal's does.
        return os.environ.get("PATH", "")
    local = "/usr/local/bin:" if machine.system() == "linux" else ""
    return f"{local}/usr/bin:/bin:/usr/sbin:/sbin"


@dataclass
class Launcher:
    """Turns what an entry says into a probe's target, as `host` would with `root` open."""

    host: Host
    root: Path
    bare: bool = False  # Start from the least that any host gives, whatever this one does.
    used: list[str] = field(default_factory=list)  # The variables that were read.
    unset: list[str] = field(default_factory=list)  # The variables that had no value.

    def target(self, server: Server) -> Target:
        if isinstance(server, Remote):
            headers = {name: self.expand(value) for name, value in server.headers.items()}
            headers |= {key: self._value(name) for key, name in server.header_variables.items()}
            if server.token_variable:
                headers["Authorization"] = f"Bearer {self._value(server.token_variable)}"
            return Endpoint(self.expand(server.url), headers)
        env = self._inherited() | {name: self._value(name) for name in server.forward}
        env |= self._from_file(server)
        for name, value in server.env.items():
            if name not in self.host.refused_variables:
                env[name] = self.stdio_text(value)
        argv = [self._path(word) for word in server.argv]
        elsewhere = self.bare or not self.host.files("project", self.root)
        cwd = self.root / self._path(server.cwd) if server.cwd else None
        return Command(argv, env, cwd or (Path(self.root.anchor) if elsewhere else self.root))

    def env_file(self, server: Local) -> Path:
        return self.root / self._path(server.env_file)

    def _from_file(self, server: Local) -> dict[str, str]:
        with suppress(OSError, ValueError):  # The server then starts without those settings.
            if server.env_file and (file := self.env_file(server)).is_file():
                return read_settings(file)
        return {}

    def expand(self, text: str) -> str:
        for builtin, value in self.host.builtin_variables(self.root).items():
            text = text.replace(builtin, value)
        if not self.host.variable:
            return text
        return re.sub(
            self.host.variable, lambda m: self._value(m["name"], m.groupdict().get("default")), text
        )

    def stdio_text(self, text: str) -> str:
        return self.expand(text) if self.host.expands_stdio else text

    def _path(self, text: str) -> str:
        text = self.stdio_text(text)
        return os.path.expanduser(text) if self.host.expands_tilde else text

    def _value(self, name: str, default: str | None = None) -> str:
        self.used.append(name)
        value = os.environ.get(name, default)
        if value is None:
            self.unset.append(name)
        return value or ""

    def _inherited(self) -> dict[str, str]:
        names = () if self.bare else self.host.inherits
        kept = set(os.environ) if names is None else {*_BASICS, *names}
        if self.host.withholds:
            kept = {name for name in kept if not re.search(self.host.withholds, name)}
        env = {name: value for name, value in os.environ.items() if name in kept}
        return {"PATH": desktop_path()} | env
