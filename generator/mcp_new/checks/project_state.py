"""What can be wrong with a project before its server starts. Nothing here changes it."""

import json
import os
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from urllib.parse import urlsplit

from .. import toolchains
from ..errors import Failure
from ..project import Project
from .finding import Finding, Findings


def blockers(project: Project, say: Findings) -> Iterator[Finding]:
    """The reasons why starting it would show nothing useful."""
    toolchain = toolchains.of(project)
    install = toolchain.typed("install")
    try:
        project.saved_settings()
    except Failure as failure:
        yield Finding("project-env", "error", failure.cause, failure.remedy)
    try:
        last_word = toolchain.server_argv()[-1]
    except Failure as failure:
        yield Finding("project-toolchain", "error", failure.cause, failure.remedy)
        return
    if not (toolchain.is_installed() and os.path.exists(last_word)):
        yield say.error("project-not-installed", command=install)
    elif origin := _installed_from_elsewhere(project):
        yield say.error("project-moved", origin=origin, command=install)


def advice(project: Project, say: Findings) -> Iterator[Finding]:
    from ..source.history import update_waiting

    toolchain = toolchains.of(project)
    if isinstance(toolchain, toolchains.TypeScript):
        try:
            toolchain.require_node()
        except Failure as failure:
            yield Finding("project-toolchain", "error", failure.cause, failure.remedy)
    if toolchain.is_stale():
        yield say.warning("project-stale-build")
    if update_waiting(project):
        yield say.warning("project-update")


def _installed_from_elsewhere(project: Project) -> Path | None:
    """After a copy or a move, a virtual environment still runs the code in the old folder."""
    name = project.slug.replace("-", "_")
    for packages in ("lib/*/site-packages", "Lib/site-packages"):
        for record in project.root.glob(f".venv/{packages}/{name}-*.dist-info/direct_url.json"):
            from urllib.request import url2pathname

            with suppress(ValueError, KeyError):
                origin = Path(url2pathname(urlsplit(json.loads(record.read_bytes())["url"]).path))
                if not (origin.exists() and origin.samefile(project.root)):
                    return origin
    return None
