"""Plan and make the change that `install` or `uninstall` stands for."""

import re
from collections.abc import Collection
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from .. import git
from ..errors import Failure, UsageError
from ..project import Project
from ..redaction import is_secret
from . import config, existing, storage
from .config import Config
from .diff import diff, strings
from .host import Entry, Host, Local, Remote, Scope, Server
from .launch import Launcher


@dataclass(frozen=True)
class Change:
    config: Config
    name: str
    entry: Entry | None  # None removes it.
    public: Collection[str]  # The text that a diff may show.

    @property
    def is_needed(self) -> bool:
        return self.entry != self.config.entries().get(self.name) or "bom" in self.config.rejected()

    @property
    def server(self) -> Server | None:
        """What the entry stands for, with the user's additions."""
        return existing.server_of(self.config.host, self.entry)

    def diff(self) -> list[str]:
        self._edit(self.config)  # A change that cannot be made is not shown as one that can.
        return diff(self.config, self.name, self.entry, self.public)

    def apply(self) -> Path | None:
        """Write the file, and return its backup."""
        return storage.rewrite(self.config, self.name, self._edit)

    def _edit(self, current: Config) -> bytes | None:
        """The file's new content, or None if it is to go."""
        if self.entry is not None:
            return current.with_entry(self.name, self.entry)
        entries, first = current.entries(), storage.before_entries(current)
        if first is None or len(entries) > 1:
            return current.without_entry(self.name)
        if first.with_entry(self.name, entries[self.name]) == current.raw and not first.rejected():
            return first.raw  # Nothing else has changed since.
        if current.section[0] in first.data:
            return current.without_entry(self.name)
        return current.without_section(self.name)


def installation(
    host: Host, project: Project, scope: Scope, name: str, server: Server, *, force: bool
) -> Change:
    if not re.fullmatch(r"[A-Za-z0-9][A-Za-z0-9_-]{0,63}", name) or name in host.reserved_names:
        raise host.t.failure("bad_name", UsageError, host=host.title, name=name)
    _require_scope(host, scope)
    paths = host.active_files(scope, project.root) or host.files(scope, project.root)[:1]
    files = [config.read(host, path) for path in paths]
    file = next((file for file in reversed(files) if name in file.entries()), files[0])

    hidden = _secrets(project, server)
    if hidden and (scope == "project" or _is_tracked(file.path)):
        raise host.t.failure("secret_committed", name=next(iter(hidden)), file=file.path)
    if isinstance(server, Local):
        _require_literal(host, project, server)
    entry = host.entry(name, server)
    public = set(strings(entry)) - set(hidden.values())
    if isinstance(server, Remote) and is_secret("", server.url):
        public.discard(server.url)
    old = file.entries().get(name)
    if old is not None and not force:
        if (kept := existing.updated(project, host, name, old, server)) is None:
            shown = "\n".join(diff(file, name, entry, public))
            raise host.t.failure("conflict", name=name, file=file.path, diff=shown)
        entry = kept
    return Change(file, name, entry, public)


def removals(
    host: Host, project: Project | None, scope: Scope, name: str, *, force: bool
) -> list[Change]:
    """A change for each file of the scope that has the entry."""
    _require_scope(host, scope)
    changes = []
    for path in host.files(scope, project.root if project else Path.cwd()):
        file = config.read(host, path)
        if name not in file.entries():
            continue
        change = Change(file, name, None, {name})
        entry = file.entries()[name]
        if project and not force and not existing.is_removable(project, host, path, name, entry):
            raise host.t.failure("not_ours", name=name, file=path, diff="\n".join(change.diff()))
        changes.append(change)
    return changes


def overriding(change: Change, root: Path) -> list[Path]:
    """The files whose entry of the same name the host would use instead, in this project."""
    host, found = change.config.host, []
    for path, section in reversed(config.sources(host, root)):
        if (path, section) == (change.config.path, None):
            break
        with suppress(Failure):  # Another file's faults are for `check` to report.
            if config.read(host, path).entries(section).get(change.name) not in (
                None,
                change.entry,
            ):
                found.append(path)
    return found


def _require_scope(host: Host, scope: Scope) -> None:
    if not host.files(scope, Path()):
        raise host.t.failure("no_project_scope", UsageError, host=host.title)


def _require_literal(host: Host, project: Project, server: Local) -> None:
    """Refuse text that the host would take for a variable: none of them has an escape."""
    launcher = Launcher(host, project.root)
    for name, value in server.env.items():
        if launcher.stdio_text(value) != value:
            raise host.t.failure("value_expands", host=host.title, name=name)
    for word in server.argv:
        if launcher.stdio_text(word) != word:
            raise host.t.failure("path_expands", host=host.title, path=word)


def _secrets(project: Project, server: Server) -> dict[str, str]:
    if isinstance(server, Remote) or not server.env:
        return {}
    known = {v for name, v in project.saved_settings().items() if is_secret(name, v)}
    return {name: v for name, v in server.env.items() if v in known or is_secret(name, v)}


def _is_tracked(path: Path) -> bool:
    """Whether a file is in a repository, as when it is a link into someone's dotfiles."""
    real = path.resolve()
    if not (real.exists() and git.available()):
        return False
    return git.succeeds(real.parent, "ls-files", "--error-unmatch", "--", real.name)
