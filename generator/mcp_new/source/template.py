"""A version of the template, as plain files, and what a project should record about it."""

import itertools
import json
import os
import re
import tempfile
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from .. import git
from ..i18n import Messages, user_locale
from . import catalog, stamp, store, urls
from .stamp import Stamp


@dataclass(frozen=True)
class Template:
    root: Path  # Holds copier.yml and template/.
    stamp: Stamp
    url: str  # Where else its history can be had, or "".

    def origin(self) -> dict[str, str]:
        """The answers that say where a project came from. Only what is known is there."""
        if self.stamp["exact"]:
            origin = {"_commit": self.stamp["head"]}
        else:
            origin = {"_digest": self.stamp["digest"], "_based_on": self.stamp["head"]}
        origin["_src_path"] = self.url or self._slot()
        return {key: value for key, value in origin.items() if value}

    def _slot(self) -> str:
        """The stored bundle that holds this version, or that `keep` can put it in."""
        head, history = self.stamp["head"], self.stamp["history"]
        if not history:
            return ""
        for number in itertools.count(1):
            path = store.slot(number)
            stored = store.head(path)
            # A newer mcp-new may have stored it. Any other history gets a slot of its own.
            if not stored or stored in history or _holds(path, head):
                break
        return path

    def keep(self, path: object) -> None:
        """Store the history where a project's `_src_path` says, unless that would lose a commit."""
        if not re.fullmatch(rf"{re.escape(store.FOLDER)}/template(-\d+)?\.bundle", str(path)):
            return
        history = self.stamp["history"]
        if history and store.head(str(path)) in ("", *history[1:]):
            with tempfile.TemporaryDirectory() as scratch:
                if bundle := stamp.bundle(self.root, Path(scratch)):
                    store.save(bundle, str(path))


def _holds(bundle: str, commit: str) -> bool:
    if not git.available():
        return False
    with tempfile.TemporaryDirectory() as folder:
        scratch = Path(folder)
        cloned = git.succeeds(scratch, "clone", "--bare", "--", os.path.expanduser(bundle), ".")
        return cloned and git.succeeds(scratch, "cat-file", "-e", commit)


@cache
def installed() -> Template:
    """The template that came with this mcp-new: in the wheel, or in the checkout it runs from."""
    root = catalog.installed_root()
    if (root / stamp.STAMP).is_file():
        return Template(root, json.loads((root / stamp.STAMP).read_bytes()), urls.installed_from())
    return Template(root, stamp.describe(root), "")


def fetch(location: str, scratch: Path, locale: str = "") -> Template:
    """The newest commit of a team's fork, cloned into `scratch`."""
    t = Messages("update", locale or user_locale())
    root, url = Path(tempfile.mkdtemp(dir=scratch)), urls.recordable(location)
    done = git.attempt(scratch, "clone", "--quiet", "--", urls.for_git(location), root)
    if done.returncode:
        reason = done.stderr.decode(errors="replace").replace(urls.for_git(location), url)
        raise t.failure("no_fetch", url=url, reason=reason.strip())
    if not all((root / path).exists() for path in stamp.PATHS):
        raise t.failure("not_a_fork", url=url)
    return Template(root, stamp.describe(root), url)
