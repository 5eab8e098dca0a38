"""A kit for a room with no network.

It holds uv's and npm's caches, filled by taking the course once. Projects made from it name the
usual registries, so they work as any other once the network is back.
"""

import json
import os
import platform
import re
import shutil
import sys
import tarfile
import tempfile
from collections.abc import Callable, Sequence
from contextlib import AbstractContextManager
from importlib.metadata import version
from pathlib import Path

from .. import inspector, toolchains
from ..hosts import machine
from ..i18n import Messages
from ..project import Project
from ..source.catalog import installed_root
from . import commands, handout, npm_cache, wheel
from .environment import environment
from .journey import begin

FOLDER = "mcp-new-kit"
PYTHON = "{}.{}".format(*sys.version_info)
Announce = Callable[[str], AbstractContextManager[None]]


def default_name() -> str:
    return f"{FOLDER}-{machine.system()}-{platform.machine().lower()}-py{PYTHON}.tar.gz"


def build(archive: Path, languages: Sequence[str], t: Messages, announce: Announce) -> None:
    if not shutil.which("npx"):
        raise t.failure("pack_needs_node", remedy=t(f"get_node_{machine.system()}"))
    # Beside the archive, so that it appears whole, and a bad path fails before any download.
    with tempfile.TemporaryDirectory(dir=archive.parent, ignore_cleanup_errors=True) as name:
        work = Path(name).resolve()
        kit = work / FOLDER
        shutil.copytree(
            installed_root() / "template/workshop/kit",
            kit,
            ignore=shutil.ignore_patterns("__pycache__"),
        )
        with announce(t("packing_tool")):
            tool = wheel.write(kit, t)
        settings = {
            "UV_CACHE_DIR": str(kit / "cache/uv"),
            "UV_PYTHON": os.path.realpath(sys.executable),
            "npm_config_cache": str(kit / "cache/npm"),
            "npm_config_prefer_online": "true",  # No shipped lock: an offline npm resolves anew.
            "npm_config_audit": "false",
            "npm_config_update_notifier": "false",
        }
        # Not under the archive's folder, which may lie in a project or a workspace.
        with environment(settings), tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as tmp:
            scratch, uv = Path(tmp), Path(shutil.copy(toolchains.uv(), kit))
            requirements = [tool.name, f"uv=={version('uv')}"]  # Another uv may not read the cache.
            with announce(t("packing_libraries")):
                target = ["--target", str(scratch / "tool")]
                commands.run(t, [uv, "pip", "install", *target, *requirements], kit)
            for language in languages:
                with announce(t("packing_course", language=language)):
                    project = _take_course(scratch / language / "course", language)
                    if language == "typescript":
                        npm_cache.widen(project, *npm_cache.passed_over(project, project.root))
                    for locale in handout.NAMES:
                        page = handout.page(handout.usual_course(language, locale))
                        (kit / f"handout-{language}-{locale}.html").write_bytes(page.encode())
            with announce(t("packing_inspector")):
                commands.fetch_inspector(project)
                npm_cache.widen(project, inspector.pinned(project))
            facts = {
                "platform": f"{sys.platform} {platform.machine().lower()}",
                "python": PYTHON,
                "uv": uv.name,
                "requirements": requirements,
                "env": _registries(project, t),
            }
        (kit / "kit.json").write_text(json.dumps(facts, indent=2), encoding="utf-8")
        with announce(t("packing_archive")):
            with tarfile.open(work / "kit.tar.gz", "w:gz", compresslevel=1) as tar:
                tar.add(kit, FOLDER, filter=_shareable)
            (work / "kit.tar.gz").replace(archive)


def _take_course(path: Path, language: str) -> Project:
    """Whatever a lesson installs, its solution installs too, so it ends up in the caches."""
    journey = begin(path, {"language": language})
    toolchains.of(journey.project).prepare()
    commands.add_test_tools(journey.project)
    journey.goto(len(journey.course.lessons), [])
    journey.solve(journey.lesson, [])
    commands.add_test_tools(journey.project)
    return journey.project


def _registries(project: Project, t: Messages) -> dict[str, str]:
    """A cache is keyed by its registry's address, so learners must name the same one."""
    npm = [toolchains.node_program("npm", project), "config", "get", "registry"]
    found = {name: os.environ.get(name, "") for name in ("UV_DEFAULT_INDEX", "UV_INDEX_URL")}
    found["npm_config_registry"] = commands.run(t, npm, project.root).strip()
    return {name: re.sub("(?<=//)[^/]*@", "", url) for name, url in found.items() if url}


def _shareable(entry: tarfile.TarInfo) -> tarfile.TarInfo | None:
    """Leave out logs, what npx can unpack again, and the instructor's name."""
    if re.match(rf"{FOLDER}/cache/(npm/(_npx|_logs)|uv/(interpreter|builds)-v\d+)", entry.name):
        return None
    entry.uid, entry.gid, entry.uname, entry.gname = 0, 0, "", ""
    return entry
