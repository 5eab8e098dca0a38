"""What hosts have in common. A host's file overrides what it does differently."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Literal

from ..i18n import Messages
from .formats import Format, Keys, jsonc

Scope = Literal["user", "project"]
Entry = dict[str, Any]


@dataclass(frozen=True)
class Local:
    """A server that the host starts."""

    argv: Sequence[str]
    env: Mapping[str, str] = field(default_factory=dict, repr=False)
    forward: Sequence[str] = ()  # Variables that the host passes on from its own environment.
    cwd: str = ""
    env_file: str = ""  # A file of more variables, which `env` overrides.


@dataclass(frozen=True)
class Remote:
    """A server that listens at a URL."""

    url: str
    token_variable: str = ""  # The variable of the host's environment that holds a bearer token.
    headers: Mapping[str, str] = field(default_factory=dict, repr=False)
    header_variables: Mapping[str, str] = field(default_factory=dict)  # By the header they fill.


Server = Local | Remote


class BadEntry(Exception):
    """The value of an entry's `key` is missing or of the wrong type."""

    def __init__(self, key: str) -> None:
        super().__init__(key)
        self.key = key


def text(entry: Entry, key: str, default: str | None = None) -> str:
    value = entry.get(key) or default
    if not isinstance(value, str):
        raise BadEntry(key)
    return value


def words(entry: Entry, key: str) -> list[str]:
    value = entry.get(key) or []
    if not (isinstance(value, list) and all(isinstance(word, str) for word in value)):
        raise BadEntry(key)
    return value


def table(entry: Entry, key: str) -> dict[str, str]:
    value = entry.get(key) or {}
    if not isinstance(value, dict) or any(isinstance(v, dict | list) for v in value.values()):
        raise BadEntry(key)
    return {str(name): str(item) for name, item in value.items() if item is not None}


def filled(**values: Any) -> Entry:
    """The values that are not empty."""
    return {key: value for key, value in values.items() if value}


class Host(ABC):
    title: str
    asks_about_project = False  # Whether a project's entry needs a step of approval in it.

    # The config files.
    format: Format = jsonc
    key = "mcpServers"
    project_file = ""  # Relative to the project. Empty if the host has no project scope.
    ignored_files: Sequence[str] = ()  # Where people put entries that the host never reads.
    merges_files = False  # Whether it reads every file of a scope, or only the first it finds.
    rejects: frozenset[str] = frozenset()  # Of "bom", "comments" and "trailing_commas".
    reserved_names: Sequence[str] = ()

    # An entry.
    stdio_fields: Mapping[str, Any] = {}
    http_fields: Mapping[str, Any] = {}
    required_http_field = ""  # One of `http_fields`, without which a URL is not understood.
    command_key = "command"
    env_key = "env"
    env_aliases: Sequence[str] = ()  # Other keys that it takes for `env_key`.
    url_keys: Sequence[str] = ("url",)  # The first is written. Empty if the host has only stdio.
    outdated_url_keys: Sequence[str] = ()  # Those of them that `install` replaces by the first.

    # Variables.
    reference = ""  # How to name a variable, as a format string. Empty if there is no way.
    variable = ""  # A regex for all that the host expands, with groups `name` and `default`.
    expands_stdio = True  # Whether it expands commands, arguments and env, or only headers.
    expands_tilde = False

    # How it starts a server.
    desktop = False  # Opened from a dock or menu, so perhaps without the PATH of a shell.
    inherits: Sequence[str] | None = None  # The variables that a server gets. None for all.
    withholds = ""  # A regex that finds the names of those that a server does not get even so.
    refused_variables: Sequence[str] = ()  # Those that it does not let an entry set.
    honours_cwd = True
    splits_command = False  # At its spaces, if there are no arguments.

    def __init__(self, host_id: str, locale: str) -> None:
        self.id = host_id
        self.t = Messages("hosts", locale)

    @abstractmethod
    def user_files(self) -> list[Path]:
        """Where the user's config may be, in the host's order of preference."""

    def next_steps(self, name: str, scope: Scope) -> str:
        """What to do in the host once the entry `name` is there, from `locales/hosts.yml`."""
        steps = self.t(f"next_{self.id}", name=name)
        is_asked = scope == "project" and self.asks_about_project
        return f"{steps} {self.t(f'next_{self.id}_project')}" if is_asked else steps

    def log(self) -> str:
        """Where a server's log is, if that is a path."""
        return ""

    def files(self, scope: Scope, root: Path) -> list[Path]:
        if scope == "user":
            return self.user_files()
        return [root / self.project_file] if self.project_file else []

    def other_files(self, scope: Scope, root: Path) -> list[Path]:
        """More files that the host reads. `install` writes none of them."""
        return []

    def is_users(self, path: Path, root: Path) -> bool:
        """Whether a file is the user's own, and not one that the folder brings."""
        return path in [*self.user_files(), *self.other_files("user", root)]

    def active_files(self, scope: Scope, root: Path) -> list[Path]:
        """The files of a scope that exist and that the host reads."""
        existing = [path for path in self.files(scope, root) if path.exists()]
        return existing if self.merges_files else existing[:1]

    def read_files(self, scope: Scope, root: Path) -> list[Path]:
        """Those and the `other_files` that exist. A later one overrides an earlier one."""
        return [
            *self.active_files(scope, root),
            *filter(Path.exists, self.other_files(scope, root)),
        ]

    def unread_files(self, scope: Scope, root: Path) -> list[Path]:
        """The files of a scope that exist, but lose to another."""
        active = self.active_files(scope, root)
        return [path for path in self.files(scope, root) if path.exists() and path not in active]

    def section(self, path: Path, data: Mapping[str, Any]) -> Keys:
        """Where a file keeps its entries."""
        return [self.key]

    def private_sections(self, root: Path) -> list[Keys]:
        """Where the user's file keeps entries for one folder, which override all others."""
        return []

    @property
    def sends_tokens(self) -> bool:
        """Whether it can send a bearer token that is not written in its config."""
        return bool(self.reference)

    @property
    def forwards_variables(self) -> bool:
        return bool(self.reference)

    def entry(self, name: str, server: Server) -> Entry:
        return self.local(server) if isinstance(server, Local) else self.remote(server)

    def local(self, server: Local) -> Entry:
        env = {**server.env, **{name: self.reference.format(name) for name in server.forward}}
        return {**self.stdio_fields, **self.command(server.argv), **filled(**{self.env_key: env})}

    def command(self, argv: Sequence[str]) -> Entry:
        return {self.command_key: argv[0], "args": list(argv[1:])}

    def remote(self, server: Remote) -> Entry:
        entry = {**self.http_fields, self.url_keys[0]: server.url}
        if server.token_variable:
            token = self.reference.format(server.token_variable)
            entry["headers"] = {"Authorization": f"Bearer {token}"}
        return entry

    def server(self, entry: Entry) -> Server | None:
        """What an entry stands for, unexpanded. None for what the host itself provides."""
        if self.command_key not in entry:
            for key in self.url_keys or ["url"]:
                if key in entry:
                    return Remote(text(entry, key), headers=table(entry, "headers"))
        cwd = text(entry, "cwd", "") if self.honours_cwd else ""
        env_key = next(filter(entry.get, self.env_aliases), self.env_key)
        return Local(self.argv(entry), table(entry, env_key), cwd=cwd)

    def argv(self, entry: Entry) -> list[str]:
        return [text(entry, self.command_key), *words(entry, "args")]

    def is_enabled(self, entry: Entry) -> bool:
        return entry.get("enabled") is not False and entry.get("disabled") is not True

    def switched_off(self, names: Collection[str], root: Path) -> set[str]:
        """Those of the entries that are off by a setting that the host keeps apart from them."""
        return set()

    def builtin_variables(self, root: Path) -> dict[str, str]:
        """Text that the host replaces by a value of its own."""
        return {}
