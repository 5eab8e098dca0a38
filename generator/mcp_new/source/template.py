"""A version of the template, as plain files, and what a project should record about it."""

import itertools
import json
import os
import tempfile
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from .. import git
from ..errors import Failure
from . import stamp, store, urls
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
        origin["_src_path"] = self.url or self._stored()
        return {key: value for key, value in origin.items() if value}

    def _stored(self) -> str:
        """Make sure that a stored bundle holds this version, and return its path."""
        head, history = self.stamp["head"], self.stamp["history"]
        if not history:
            return ""
        for number in itertools.count(1):
            path = store.slot(number)
            stored = store.head(path)
            if stored == head:
                break
            with tempfile.TemporaryDirectory() as scratch:
                if not stored or stored in history:
                    bundle = stamp.bundle(self.root, Path(scratch))
                    return path if bundle and store.save(bundle, path) else ""
                if git.available() and _holds(path, head, Path(scratch)):
                    break  # A newer mcp-new stored it. Any other history gets a slot of its own.
        return path


def _holds(bundle: str, commit: str, scratch: Path) -> bool:
    cloned = git.succeeds(scratch, "clone", "--bare", "--", os.path.expanduser(bundle), ".")
    return cloned and git.succeeds(scratch, "cat-file", "-e", commit)


@cache
def installed() -> Template:
    """The template that came with this mcp-new: in the wheel, or in the checkout it runs from."""
    data = Path(store.SHIPPED).parent
    if (data / stamp.STAMP).is_file():
        return Template(data, json.loads((data / stamp.STAMP).read_bytes()), urls.installed_from())
    checkout = Path(__file__).parents[3]
    return Template(checkout, stamp.describe(checkout), "")


def fetch(location: str, scratch: Path) -> Template:
    """The newest commit of a team's fork, cloned into `scratch`."""
    root, url = Path(tempfile.mkdtemp(dir=scratch)), urls.recordable(location)
    done = git.attempt(scratch, "clone", "--quiet", "--", urls.for_git(location), root)
    if done.returncode:
        reason = done.stderr.decode(errors="replace").replace(urls.for_git(location), url)
        raise Failure(
            f"Cannot fetch the template from {url}.\n{reason.strip()}",
            "Check the address, your connection and your access to that repository.",
        )
    if not all((root / path).exists() for path in stamp.PATHS):
        raise Failure(
            f"{url} has no copier.yml and template folder.", "Give the URL of a fork of mcp-new."
        )
    return Template(root, stamp.describe(root), url)
