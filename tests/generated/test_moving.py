"""A Python project's folder can be copied or renamed with its .venv."""

import shutil

import pytest

from mcp_new import project as projects
from support import cli, own_tests, render, run
from support.edits import edit, tool_file


@pytest.mark.parametrize("maker", ["mcp-new", "uv"])
def test_a_copy_tests_its_own_code_and_a_renamed_folder_still_works(tmp_path, maker):
    project = render(tmp_path / "demo")
    if maker == "mcp-new":
        cli("list", cwd=project.root)
    run("uv", "sync", cwd=project.root)

    copy = projects.load(shutil.copytree(project.root, tmp_path / "copy", symlinks=True))
    edit(tool_file(copy, "count_words"), "    return Counts", "    1 / 0\n    return Counts")
    assert "ZeroDivisionError" in own_tests(copy, "tests/tools", status=1).stdout

    renamed = projects.load(project.root.rename(tmp_path / "renamed"))
    if maker == "uv":  # Its scripts name the old folder, until any command of ours installs.
        cli("list", cwd=renamed.root)
    assert " passed" in own_tests(renamed, "tests/tools").stdout
