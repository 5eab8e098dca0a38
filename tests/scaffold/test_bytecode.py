"""Copied bytecode is what Python would have made."""

import os
import py_compile
import subprocess
import sys
from importlib.util import cache_from_source
from pathlib import Path

import pytest

from mcp_new import toolchains
from mcp_new.toolchains import bytecode
from support import render

SOURCE = "def where(): return 1, where.__code__.co_filename\n"


@pytest.fixture
def files(tmp_path):
    """The same module in two environments, of which the first has compiled it."""
    donor, source = (tmp_path / name / "library/module.py" for name in ("donor", "site"))
    for time, file in enumerate([donor, source], 1):
        file.parent.mkdir(parents=True)
        file.write_text(SOURCE)
        os.utime(file, (time * 1000, time * 1000))
    py_compile.compile(donor, invalidation_mode=py_compile.PycInvalidationMode.TIMESTAMP)
    return donor, source


def copied(donor, source):
    bytecode.copy(donor.parents[1], source.parents[1])
    return os.path.exists(cache_from_source(source))


def test_python_loads_the_copy_as_the_new_files_own(files):
    assert copied(*files)
    argv = [sys.executable, "-Bv", "-c", "import module; print(*module.where())"]
    done = subprocess.run(argv, cwd=files[1].parent, capture_output=True, text=True)
    assert done.stdout == f"1 {files[1]}\n"
    assert f"{cache_from_source(files[1])} matches" in done.stderr


def test_another_version_of_a_file_gets_none(files):
    files[1].write_text(SOURCE.replace("1", "2"))
    assert not copied(*files)


def test_bytecode_older_than_its_source_is_not_copied(files):
    for file in files:
        file.write_text(SOURCE.replace("1", "2"))
    assert not copied(*files)


def test_another_pythons_bytecode_is_not_copied(files):
    compiled = Path(cache_from_source(files[0]))
    compiled.write_bytes(b"\0\0" + compiled.read_bytes()[2:])
    assert not copied(*files)


def test_a_new_project_has_bytecode_before_its_first_start(tmp_path):
    project = render(tmp_path / "demo")
    toolchains.of(project).install()
    assert list(project.root.glob(".venv/**/pydantic/__pycache__/main.*.pyc"))
