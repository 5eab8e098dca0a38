"""A Node that is too old for node:sqlite is named as the cause."""

import os

from support import cli, run


def test_create_says_which_node_is_needed(tmp_path):
    node = tmp_path / "node"
    node.write_text("#!/bin/sh\necho v22.12.0\n")
    node.chmod(0o755)
    env = {"PATH": f"{tmp_path}{os.pathsep}{os.environ['PATH']}"}
    flags = ["--language", "typescript", "--no-git"]
    done = cli("create", "database", *flags, cwd=tmp_path, env=env, status=1)
    assert "24.16" in done.stderr and "v22.12.0" in done.stderr
    assert (tmp_path / "database/package.json").exists()


def test_the_server_says_which_node_is_needed(shared_project):
    project = shared_project(language="typescript", starter="database", locale="en")
    version = run("node", "--version").stdout.strip()
    without_sqlite = [] if version.startswith("v20.") else ["--no-experimental-sqlite"]
    done = run("node", *without_sqlite, project.root / "dist/main.js", status=1)
    assert done.stderr == f"ERROR Needs Node 24.16 or newer. This is {version}.\n"
    assert done.stdout == ""
