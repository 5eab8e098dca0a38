"""Find the version of the template that a project came from, and the one to update it to."""

import io
import re
import zipfile
from dataclasses import dataclass, replace
from pathlib import Path

from .. import git
from ..errors import Failure
from ..project import Project
from . import stamp, store, urls
from .template import Template, fetch, installed

ORIGIN = ("_commit", "_src_path", "_digest", "_based_on")


@dataclass(frozen=True)
class Step:
    old: Path  # Each is a folder with copier.yml and template/.
    new: Path
    origin: dict[str, str]  # What the project records after the step.


def update_waiting(project: Project) -> bool:
    """Whether the installed template has changed since the project's version. Needs no git."""
    known = installed().stamp
    commit = _in_history(project.answers.get("_commit"), known["history"])
    if project.answers.get("template") or not commit:
        return False
    return known["history"].index(commit) > known["history"].index(known["changed"])


def current(project: Project, scratch: Path) -> Path:
    """The files of the version that the project has."""
    return _locate(project, project.answers.get("template", ""), scratch)[0]


def step(project: Project, fork: str, scratch: Path) -> Step:
    """The step from the project's version to the newest of `fork`, or of the installed template."""
    old, template = _locate(project, fork, scratch)
    new = template.root
    if old != new and not template.stamp["exact"]:
        # Uncommitted changes have no commit to record, so stop at the last one that has.
        new = _export(_repository(template, scratch), template.stamp["head"], scratch / "new")
        template = replace(template, stamp={**template.stamp, "exact": True})
    recorded = str(project.answers.get("_src_path", ""))
    staying = fork == project.answers.get("template", "")
    if not template.url and staying and urls.is_network(recorded):
        template = replace(template, url=urls.recordable(recorded))  # Teammates share that one.
    return Step(old, new, template.origin())


def _locate(project: Project, fork: str, scratch: Path) -> tuple[Path, Template]:
    """The files of the project's version, and the template that it follows from now on."""
    recorded = str(project.answers.get("_src_path", ""))
    template = fetch(fork, scratch, project.locale) if fork else installed()
    old = _version_of(project, template, scratch)
    # Plain `copier copy` of a fork, or a change of fork, leaves the old version in another place.
    moving = fork != project.answers.get("template", "")
    ours = recorded.startswith(store.FOLDER) or recorded == template.url
    if old is None and recorded and (moving or not ours):
        source = fetch(recorded, scratch, project.locale)
        old = _version_of(project, source, scratch)
        template = template if moving else source
    if old is None:
        raise _unknown_version(project, template)
    return old, template


def _version_of(project: Project, template: Template, scratch: Path) -> Path | None:
    """The files of the project's version, if the template's history holds it."""
    answers, known = project.answers, template.stamp
    if answers.get("_digest") == known["digest"]:
        return template.root
    if known["exact"] and _in_history(answers.get("_commit"), [known["head"]]):
        return template.root
    if not known["history"]:
        return None
    repository = _repository(template, scratch)
    commit = _in_history(answers.get("_commit"), known["history"])
    if not commit and "_commit" in answers:  # It may be a tag.
        found = git.attempt(repository, "rev-list", "-1", f"refs/tags/{answers['_commit']}", "--")
        commit = _in_history(found.stdout.decode().strip(), known["history"])
    if not commit and "_digest" in answers:
        changes = git.run(repository, "rev-list", known["head"], "--", *stamp.PATHS).split()
        same = (c for c in changes if stamp.digest_at(repository, c) == answers["_digest"])
        # Failing that, what was never committed counts as the user's own edits.
        commit = next(same, "") or _in_history(answers.get("_based_on"), known["history"])
    return _export(repository, commit, scratch / "old") if commit else None


def _in_history(name: object, history: list[str]) -> str:
    """The full id of a commit that is named in full, in short, or as `git describe` does."""
    match = re.fullmatch(r"(?:.*-g)?([0-9a-f]{7,})", str(name))
    return next((commit for commit in history if match and commit.startswith(match[1])), "")


def _repository(template: Template, scratch: Path) -> Path:
    bundle, clone = template.root / stamp.BUNDLE, scratch / "history"
    if not bundle.exists():
        return template.root
    if not clone.exists():
        git.run(scratch, "clone", "--bare", "--", bundle, clone)
    return clone


def _export(repository: Path, commit: str, destination: Path) -> Path:
    archive = git.attempt(repository, "archive", "--format=zip", "-0", commit, *stamp.PATHS)
    zipfile.ZipFile(io.BytesIO(archive.stdout)).extractall(destination)
    return destination


def _unknown_version(project: Project, template: Template) -> Failure:
    t, commit = project.messages("update"), project.answers.get("_commit")
    if not template.stamp["history"]:
        return t.failure("no_history")
    if not commit:
        return t.failure("no_version")
    if template != installed():
        return t.failure("not_in_fork", commit=str(commit)[:12], url=template.url)
    return t.failure("newer", commit=str(commit)[:12])
