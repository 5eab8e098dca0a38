"""Wait for a learner to save."""

from collections.abc import Iterator

import watchfiles

from ..project import Project
from . import progress


def saves(project: Project) -> Iterator[None]:
    """Yield once the watch has begun, and then after each change, even one made meanwhile."""
    made = ("dist", progress.FOLDER, ".ruff_cache")
    wanted = watchfiles.DefaultFilter(ignore_dirs=[*watchfiles.DefaultFilter.ignore_dirs, *made])
    # Not the whole project: its dependencies could use up the system's watches.
    folders = [path for name in ("src", "tests") if (path := project.root / name).is_dir()]
    events = watchfiles.watch(
        *folders,
        watch_filter=lambda change, path: wanted(change, path.removeprefix(str(project.root))),
        rust_timeout=200,
        yield_on_timeout=True,
    )
    settings = None
    for changes in events:
        files = [project.root / name for name in (".env", ".copier-answers.yml")]
        now = [file.stat().st_mtime_ns if file.exists() else 0 for file in files]
        if changes or now != settings:
            settings = now
            yield
