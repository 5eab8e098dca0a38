"""Give a project the tools of an OpenAPI description, or bring them to its next version."""

import os
from collections import defaultdict
from dataclasses import replace
from pathlib import Path
from urllib.parse import urlsplit

from ..errors import UsageError
from ..i18n import Messages
from ..openapi import revision as revisions
from ..openapi.documents import is_url
from ..openapi.lockfile import LOCK_FILE, Lock
from ..openapi.revision import Revision
from ..openapi.selection import Selection
from ..project import Project
from ..redaction import Mask
from .index import listed
from .merge import plain
from .plan import Change, as_list, changes_between, renders

_INDEX = "src/tools/index.ts"


def first(source: str, root: Path, wanted: Selection, t: Messages) -> Revision:
    """For a project that is yet to be created at `root`."""
    found = revisions.read(_expanded(source), _recorded(source, root), t, server=root.name)
    return revisions.choose(found, wanted, t)


def answers(revision: Revision) -> dict[str, object]:
    """What `create` passes to the template."""
    return {"starter": "api", "openapi": revision.answer, "lock": revision.lock}


def added(project: Project, source: str | None, wanted: Selection) -> Revision:
    """More of the project's API, as it was last read, or its first."""
    t = project.messages("openapi")
    if not project.answers.get("openapi"):
        if source is None:
            raise t.failure("needs_source", UsageError)
        return revisions.choose(_read(project, source, None), wanted, t)
    earlier = _saved(project)
    if source is not None and _recorded(source, project.root) != earlier.source:
        raise t.failure("one_api", UsageError, source=earlier.source)
    saved = Revision(earlier, project.answers["openapi"]["service"], earlier)
    return revisions.choose(saved, wanted, t)


def synced(project: Project, source: str | None) -> Revision:
    if not project.answers.get("openapi"):
        raise project.messages("openapi").failure("no_api")
    earlier = _saved(project)
    known = earlier.source if is_url(earlier.source) else str(project.root / earlier.source)
    return _read(project, source or known, earlier)


def plan(project: Project, revision: Revision) -> tuple[list[Change], list[str]]:
    """The changes, and the edited files that stay though their operation is gone."""
    earlier = revision.earlier
    settled = earlier.shared_with(revision.lock) if earlier else frozenset()
    was = {"lock": replace(earlier, settled=settled)} if earlier else {}
    now = {"lock": replace(revision.lock, settled=settled)}
    old, new = renders(project, {"openapi": revision.answer}, was, now)
    gone = {each.name for each in revision.differences()["removed"]}
    kept = []
    by_stem = defaultdict(list)
    for name in (name for name in old if "/tools/" in name):
        by_stem[Path(name).stem].append(name)
    for tool in earlier.tools if earlier else []:
        stems = (tool.file, f"test_{tool.file}", f"{tool.file}.test")
        names = [name for stem in stems for name in by_stem[stem]]
        if tool.name in gone and any(_is_edited(project, name, old[name]) for name in names):
            kept += names
            new |= {name: old[name] for name in names}
            if _INDEX in new:
                new[_INDEX] = listed(new[_INDEX].decode(), tool.file).encode()
    if LOCK_FILE in old:  # However it was saved, it is never merged.
        old[LOCK_FILE] = plain((project.root / LOCK_FILE).read_bytes())
    for name in sorted(new.keys() - old.keys()):
        if os.path.lexists(project.root / name):
            raise project.messages("openapi").failure("in_the_way", file=name)
    changes = changes_between(project, old, new)
    return [as_list(each) if Path(each.name).stem == "settings" else each for each in changes], kept


def _read(project: Project, source: str, earlier: Lock | None) -> Revision:
    folder = project.source_dir / "tools"
    taken = {path.stem for path in folder.rglob("*") if path.suffix in (".py", ".ts")}
    if project.starter == "api" and not earlier:
        taken -= {"list_tasks", "create_task"}  # The practice tools, which make way.
    recorded, t = _recorded(source, project.root), project.messages("openapi")
    return revisions.read(
        _expanded(source), recorded, t, server=project.slug, earlier=earlier, taken=taken
    )


def _saved(project: Project) -> Lock:
    try:
        return Lock.parse((project.root / LOCK_FILE).read_bytes())
    except (OSError, ValueError, LookupError, TypeError, AttributeError):
        raise project.messages("openapi").failure("bad_lock", file=LOCK_FILE) from None


def _is_edited(project: Project, name: str, rendered: bytes) -> bool:
    path = project.root / name
    return path.is_file() and plain(path.read_bytes()) != rendered


def _expanded(source: str) -> str:
    return source if is_url(source) else os.path.expanduser(source)


def _recorded(source: str, root: Path) -> str:
    """What a teammate can use too: a path from the project, or a URL without its secrets."""
    if not is_url(source):
        return Path(os.path.relpath(Path(source).expanduser().resolve(), root.resolve())).as_posix()
    url = urlsplit(source)
    url = url._replace(netloc=url.netloc.rpartition("@")[2])
    return (url if Mask().text(url.geturl()) == url.geturl() else url._replace(query="")).geturl()
