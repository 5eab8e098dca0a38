"""Build packages from a copy of the project that lacks every file that git ignores."""

import contextlib
import os
import shutil
import subprocess
import tempfile
from collections.abc import Iterator
from typing import Any

import uv_build as backend


def build_sdist(sdist_directory: str, *args: Any, **options: Any) -> str:
    output = os.path.abspath(sdist_directory)
    with clean_copy():
        return backend.build_sdist(output, *args, **options)


def build_wheel(wheel_directory: str, *args: Any, **options: Any) -> str:
    output = os.path.abspath(wheel_directory)
    with clean_copy():
        return backend.build_wheel(output, *args, **options)


def __getattr__(hook: str) -> Any:
    return getattr(backend, hook)  # The other hooks make no package.


@contextlib.contextmanager
def clean_copy() -> Iterator[None]:
    """Make the copy the current folder."""
    if os.path.exists("PKG-INFO") or not shutil.which("git"):  # An sdist is such a copy already.
        yield
        return
    with tempfile.TemporaryDirectory() as empty, tempfile.TemporaryDirectory() as copy:
        # With no repository, or one that ignores the whole project, .gitignore files still count.
        subprocess.run(["git", "init", "--quiet", "--bare", empty], check=True)
        alone = ["--git-dir", empty, "--work-tree", os.getcwd()]
        in_repository = check_ignore(".", ["pyproject.toml"]) == []

        def ignored(folder: str, names: list[str]) -> list[str]:
            found = check_ignore(folder, names) if in_repository else None
            if found is None:
                found = check_ignore(folder, names, *alone) or []
            return [".git", *found]

        shutil.copytree(".", copy, ignore=ignored, dirs_exist_ok=True)
        with contextlib.chdir(copy):
            yield


def check_ignore(folder: str, names: list[str], *options: str) -> list[str] | None:
    """Those of a folder's names that git ignores, or None outside a repository."""
    argv = ["git", *options, "check-ignore", "-z", "--stdin"]
    asked = os.fsencode("\0".join(f"./{name}" for name in names))
    answer = subprocess.run(argv, cwd=folder, input=asked, capture_output=True)
    found = [path[2:] for path in os.fsdecode(answer.stdout).split("\0") if path]
    return found if answer.returncode in (0, 1) else None
