"""Build packages without the files that git ignores, and an editable install that always loads."""

import base64
import contextlib
import hashlib
import os
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from typing import Any
from zipfile import ZipFile

import uv_build as backend

LINK = """import importlib.util, sys
spec = importlib.util.spec_from_file_location(__name__, {path!a})
sys.modules[__name__] = importlib.util.module_from_spec(spec)
spec.loader.exec_module(sys.modules[__name__])
"""


def build_sdist(sdist_directory: str, *args: Any, **options: Any) -> str:
    output = os.path.abspath(sdist_directory)
    with clean_copy():
        return backend.build_sdist(output, *args, **options)


def build_wheel(wheel_directory: str, *args: Any, **options: Any) -> str:
    output = os.path.abspath(wheel_directory)
    with clean_copy():
        return backend.build_wheel(output, *args, **options)


def build_editable(wheel_directory: str, *args: Any, **options: Any) -> str:
    """Where a .pth file may not be enough, add a module that loads the source, as PEP 660 allows.

    Python skips that file in iCloud Drive, and before 3.12.4 it misreads accents in it on Windows.
    """
    name = backend.build_editable(wheel_directory, *args, **options)
    if os.getcwd().isascii() and sys.platform != "darwin":
        return name
    path = os.path.join(wheel_directory, name)
    with ZipFile(path) as wheel:
        files = {file: wheel.read(file) for file in wheel.namelist() if not file.endswith("/")}
    files = {file: data for file, data in files.items() if data.isascii() or file[-4:] != ".pth"}
    init = "notas/__init__.py"
    files[init] = LINK.format(path=os.path.abspath(f"src/{init}")).encode()
    [record] = [file for file in files if file.endswith(".dist-info/RECORD")]
    del files[record]
    with ZipFile(path, "w") as wheel:
        rows = []
        for file, data in files.items():
            wheel.writestr(file, data)
            digest = base64.urlsafe_b64encode(hashlib.sha256(data).digest()).decode().rstrip("=")
            rows.append(f"{file},sha256={digest},{len(data)}\n")
        wheel.writestr(record, "".join(rows) + f"{record},,\n")
    return name


def __getattr__(hook: str) -> Any:
    return getattr(backend, hook)  # The other hooks make no package.


@contextlib.contextmanager
def clean_copy() -> Iterator[None]:
    """Make the copy the current folder."""
    if os.path.exists("PKG-INFO") or not has_git():  # An sdist is such a copy already.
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


def has_git() -> bool:
    """Without Xcode's tools, macOS has a `git` that only fails."""
    git = shutil.which("git")
    return bool(git and subprocess.run([git, "--version"], capture_output=True).returncode == 0)


def check_ignore(folder: str, names: list[str], *options: str) -> list[str] | None:
    """Those of a folder's names that git ignores, or None outside a repository."""
    argv = ["git", *options, "check-ignore", "-z", "--stdin"]
    asked = os.fsencode("\0".join(f"./{name}" for name in names))
    answer = subprocess.run(argv, cwd=folder, input=asked, capture_output=True)
    found = [path[2:] for path in os.fsdecode(answer.stdout).split("\0") if path]
    return found if answer.returncode in (0, 1) else None
