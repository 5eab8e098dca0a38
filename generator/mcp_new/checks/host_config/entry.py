"""The mistakes in one entry of a host's config."""

import json
import os
import re
import shlex
import shutil
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any

from ... import redaction
from ...hosts import existing, machine
from ...hosts.host import BadEntry, Host, Local, Remote, Server
from ...hosts.lasting import is_transient, lasting, unlinked
from ...hosts.launch import Launcher, desktop_path
from ...probe.targets import Command, Target
from ...project import Project
from ..finding import Finding, Findings, Severity

_ANY_VARIABLE = re.compile(r"\$?\{env:(\w+)\}|\$\{(\w+)\}|^(?:Bearer )?\$([A-Z_]+)$|^%(\w+)%")
_SHELLS = ("sh", "bash", "zsh", "cmd", "powershell", "pwsh", "wsl", "ssh")


def say(host: Host) -> Findings:
    return Findings(host.t.locale, "host_config", {"host": host.title, "id": host.id})


class EntryCheck:
    """Looks at an entry, and leaves `findings` and, if it is worth starting, `target`."""

    def __init__(
        self,
        host: Host,
        root: Path,
        project: Project | None,
        file: Path,
        name: str,
        entry: Any,
        *,
        is_off: bool,
    ) -> None:
        self.host, self.root, self.file, self.name, self.entry = host, root, file, name, entry
        # The project, if this entry is its server.
        is_ours = project and existing.belongs(project, host, file, name, entry)
        self.project = project if is_ours else None
        self.launcher = Launcher(host, root)
        self.findings: list[Finding] = []
        self.server: Server | None = None
        self.target: Target | None = None
        try:
            if not isinstance(entry, dict):
                raise BadEntry(host.command_key)
            if is_off or not host.is_enabled(entry):
                if self.project:
                    self._report("config-disabled")
            elif server := host.server(entry):
                self._check(server)
        except BadEntry as error:
            self._report("config-bad-entry", "error", key=error.key)

    @property
    def runs_local_file(self) -> bool:
        """Whether it names a file by way of the open folder, as `./serve.py` does."""
        server = self.server
        words = [*server.argv, server.env_file] if isinstance(server, Local) else []
        named = (
            Launcher(self.host, self.root).stdio_text(w) for w in words if not os.path.isabs(w)
        )
        paths = (self.root / word for word in named)
        is_home = Path.home().is_relative_to(self.root)
        return not is_home and any(p.is_relative_to(self.root) and os.path.isfile(p) for p in paths)

    def _report(self, id: str, severity: Severity = "warning", /, **values: object) -> None:
        found = say(self.host).make(id, severity, name=self.name, file=self.file, **values)
        if found not in self.findings:
            self.findings.append(found)

    def _check(self, server: Server) -> None:
        launcher = self.launcher
        target = launcher.target(server)
        if self.name in self.host.reserved_names:
            self._report("config-reserved-name", "error")
        for variable in launcher.unset:
            is_asked = ":" in variable  # Such as VS Code's ${input:token}.
            id = "config-variable-unknown" if is_asked else "config-variable-unset"
            self._report(id, variable=variable)
        if isinstance(server, Remote):
            self._check_url()
            self._check_values(server.headers, [server.url], launcher.expand)
        elif isinstance(target, Command):
            if not any(variable in server.argv[0] for variable in launcher.unset):
                self._check_program(target, sets_path="PATH" in server.env)
            self._check_arguments(target)
            self._check_keys(target)
            self._check_settings(server)
            # A shell, or a bridge such as mcp-remote, expands its own arguments.
            has_shell = Path(server.argv[0]).stem in _SHELLS
            words = [w for w in server.argv if not any(name in w for name in server.env)]
            self._check_values(server.env, [] if has_shell else words, launcher.stdio_text)
        # Without a variable, the server's complaint would only repeat the finding.
        if not launcher.unset and all(found.severity != "error" for found in self.findings):
            self.server, self.target = server, target

    def _check_url(self) -> None:
        key = self.host.required_http_field
        if not self.host.url_keys:
            self._report("config-url-unsupported", "error")
        elif key and key not in self.entry:
            self._report("config-missing-type", "error", key=key, value=self.host.http_fields[key])

    def _check_values(
        self, named: Mapping[str, str], words: list[str], expand: Callable[[str], str]
    ) -> None:
        for text in [*named.values(), *words]:
            match = _ANY_VARIABLE.search(text)
            if match and match[0] in expand(text):
                variable = next(name for name in match.groups() if name)
                if expand(right := self.host.reference.format(variable)) != right:
                    self._report("config-variable-syntax", written=match[0], right=right)
                else:
                    self._report("config-variable-literal", written=match[0])

    def _check_program(self, target: Command, sets_path: bool) -> None:
        program = target.argv[0]
        [shown] = redaction.shown_words([program], target.env)
        is_bare = os.path.basename(program) == program
        is_split = self.host.splits_command and " " in program and len(target.argv) == 1
        place = program if is_bare else str((target.cwd or self.root) / program)
        if found := shutil.which(place, path=target.env.get("PATH", "")):
            if is_bare and self.host.desktop and not sets_path:
                if not shutil.which(program, path=desktop_path()):
                    self._report("config-not-on-path", program=shown, real=_quoted(found))
            elif not is_bare and is_transient(found):
                real = _json(unlinked(os.path.abspath(found)))  # It may be a stranger's.
                self._report("config-transient-path", program=shown, real=real)
            elif self.project and is_split:
                self._report("config-command-split")
        elif program.startswith("~"):
            self._report("config-tilde", "error", path=shown, real=os.path.expanduser(shown))
        elif is_bare and (found := shutil.which(program)):
            self._report("config-not-on-path", "error", program=shown, real=_quoted(found))
        elif words := _split(program):
            argv = [shutil.which(words[0]) or words[0], *words[1:], *target.argv[1:]]
            fixed = self.host.command(redaction.shown_words(argv, target.env))
            self._report("config-command-unsplit", "error", fixed=_json(fixed)[1:-1])
        else:
            self._report("config-command-missing", "error", program=shown)

    def _check_arguments(self, target: Command) -> None:
        names_folder = {"--directory", "--project", "--prefix", "-C"} & set(target.argv)
        is_users = self.host.is_users(self.file, self.root)
        is_anchored = names_folder or not is_users or "cwd" in self.entry
        for word in redaction.shown_words(target.argv, target.env)[1:]:
            is_script = word.endswith((".py", ".js", ".mjs", ".ts")) and not word.startswith("-")
            if word.startswith("~/") and is_script:
                self._report("config-tilde", "error", path=word, real=os.path.expanduser(word))
            is_relative = is_script and not is_anchored and not os.path.isabs(word)
            if is_relative and os.path.isfile(self.root / word):
                self._report("config-relative-path", path=word, real=self.root / word)

    def _check_settings(self, server: Local) -> None:
        for variable in server.env:
            if variable in self.host.refused_variables:
                self._report("config-refused-variable", variable=variable)
        file = self.launcher.env_file(server)
        if server.env_file and not (self.launcher.unset or os.path.isfile(file)):
            self._report("config-env-file", path=file)

    def _check_keys(self, target: Command) -> None:
        for key in ("env", "environment", "envs"):
            if key not in (self.host.env_key, *self.host.env_aliases) and self.entry.get(key):
                self._report("config-ignored-env", key=key, right=self.host.env_key)
        if self.entry.get("cwd") and not self.host.honours_cwd:
            self._report("config-ignored-cwd")
        project = self.project
        if project and project.transport == "http" and not project.asks_for_stdio(target.env):
            self._report("config-serves-http", "error")


def _json(value: object) -> str:
    return json.dumps(value, ensure_ascii=False)


def _quoted(program: str) -> str:
    return _json(lasting(os.path.abspath(program)))


def _split(command: str) -> list[str]:
    """A command line's words. Empty if it is rather one path that has spaces in it."""
    try:
        words = shlex.split(command, posix=machine.system() != "windows")
    except ValueError:
        return []
    words = [word.strip('"') for word in words]
    is_line = len(words) > 1 and (not redaction.is_path(words[0]) or os.path.isfile(words[0]))
    return words if is_line else []
