"""Each test makes Linux behave as Windows or macOS does, in one respect."""

import json
import os
import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import pytest

from mcp_new import inspector, toolchains
from support import cli, commit_all, connect, render, run
from support.edits import write

CODE_PAGE = {"PYTHONIOENCODING": "cp1252"}


def script(path, text):
    write(path, f"#!/bin/sh\n{text}\n").chmod(0o755)
    return path


def first_on_path(folder):
    return {"PATH": f"{folder}{os.pathsep}{os.environ['PATH']}"}


@pytest.mark.parametrize("publish", [False, True])
async def test_a_python_project_needs_no_pth_file(new_project, publish):
    """Python 3.11 on Windows cannot even decode this one, and in iCloud Drive any is skipped."""
    project = new_project("Álvaro Pérez/demo", language="python", publish=publish)
    files = list(project.root.glob(".venv/lib/*/site-packages/*.pth"))
    assert all(file.read_bytes().isascii() for file in files)
    for file in files:
        file.unlink()
    (project.source_dir / "__init__.py").write_text("import sys\nsys.stderr.write('mine')\n")
    assert "mine" in run(toolchains.of(project).program("demo")).stderr
    async with connect(project) as client:
        assert not (await client.call_tool("count_words", {"text": "a b"})).is_error


def test_an_install_leaves_a_running_script_alone(new_project):
    """Linux keeps a running binary from being written, as Windows does a script's launcher."""
    toolchain = toolchains.of(new_project(language="python"))
    program = Path(shutil.copy(shutil.which("cat"), toolchain.program("demo")))
    manifest = toolchain.manifest.read_text()
    toolchain.manifest.write_text(manifest.replace("dependencies = [", 'dependencies = ["pyyaml",'))
    with subprocess.Popen([program], stdin=subprocess.PIPE):
        toolchain.install()
    assert toolchain.is_installed() and run(program, input="still cat").stdout == "still cat"
    toolchain.install()
    assert b"demo.__main__" in program.read_bytes()


def test_dev_passes_over_what_only_windows_calls_a_signal(shared_project):
    """CTRL_C_EVENT is 0, which no function of the module takes."""
    main = "import enum, signal, mcp_new.__main__; named = dict(signal.Signals.__members__); "
    main += "signal.Signals = enum.IntEnum('Signals', named | {'CTRL_C_EVENT': 0}); "
    root = shared_project(language="python", starter="blank").root
    done = run(sys.executable, "-c", main + "mcp_new.__main__.main()", "dev", cwd=root)
    assert "stdio" in done.stderr


def test_pipes_carry_utf_8_whatever_the_code_page(shared_project, tmp_path):
    project = shared_project(language="python", starter="notes", locale="es")
    (tmp_path / "a.md").write_text("日本語 y año", "utf-8")
    here = {"cwd": project.root, "env": CODE_PAGE | {"NOTES_DIR": tmp_path}}
    assert "日本語 y año" in cli("call", "leer_nota", "nombre=a.md", "--json", **here).stdout
    assert "日本語ñ" in cli("call", "日本語ñ", **here, status=None).stderr
    unreadable = CODE_PAGE | {"MCP_PORT": "año", "MCP_TRANSPORT": "http"}
    server = shared_project(language="python", starter="blank", locale="es", transport="http")
    assert "año" in run(*toolchains.of(server).server_argv(), env=unreadable, status=1).stderr


def test_a_git_that_only_fails_is_no_git(tmp_path):
    env = first_on_path(script(tmp_path / "bin/git", "exit 1").parent)
    done = cli("create", "demo", "--auth", "token", "--no-install", cwd=tmp_path, env=env)
    assert "git is not installed" in done.stderr
    root = tmp_path / "demo"
    assert "MCP_TOKEN=" in (root / ".env").read_text()
    assert "git is not installed" in cli("update", cwd=root, env=env, status=1).stderr
    run("uv", "build", "--wheel", cwd=root, env=env)


def test_biome_accepts_a_clone_made_with_autocrlf(shared_project, tmp_path):
    commit_all(render(tmp_path / "demo", language="typescript").root)
    run("git", "clone", "-c", "core.autocrlf=true", "demo", "clone", cwd=tmp_path)
    modules = shared_project(language="typescript", starter="blank").root / "node_modules"
    run("node", modules / "@biomejs/biome/bin/biome", "check", cwd=tmp_path / "clone")


def test_sqlite_gets_a_network_path_as_it_is(shared_project, tmp_path, language, node24):
    path = r"\\server\share\año #1 100%.db"  # On Linux, a file's name.
    with closing(sqlite3.connect(tmp_path / path)) as db:
        db.execute("CREATE TABLE t AS SELECT 7")
    request = {"path": path, "sql": "SELECT * FROM t", "parameters": []}
    request = json.dumps(request | {"rows": 9, "bytes": 999, "seconds": 9})
    project = shared_project(language=language, starter="database", locale="en")
    if language == "python":
        ask = "import json, runpy, sys; answer = runpy.run_path(sys.argv[1])['answer']; "
        ask += "print(json.dumps(answer(json.loads(sys.argv[2]))))"
        argv = [sys.executable, "-c", ask, project.source_dir / "sqlite_child.py"]
    else:
        ask = "const child = child_process.fork(process.argv[1], { execArgv: [] }); "
        ask += "child.on('message', (m) => { console.log(JSON.stringify(m)); child.kill() }); "
        ask += "child.send(JSON.parse(process.argv[2]))"
        argv = ["node", "-e", ask, project.root / "dist/sqlite.child.js"]
    assert json.loads(run(*argv, request, cwd=tmp_path).stdout)["rows"] == [[7]]


async def test_queries_run_where_node_is_electron(shared_project, tmp_path, node24):
    project = shared_project(language="typescript", starter="database", locale="en")
    electron = tmp_path / "electron.cjs"
    electron.write_text('process.versions.electron = "40.0.0"; process.execPath = "/bin/false";')
    env = {"NODE_OPTIONS": f"--require={electron}", "DATABASE_TIMEOUT": 2}
    slow = "WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n) SELECT max(i) FROM n"
    async with connect(project, env=env) as client:
        assert "2 s" in (await client.call_tool("query", {"sql": slow})).content[0].text
        for number in range(2):
            result = await client.call_tool("query", {"sql": f"SELECT {number}"})
            assert result.structured_content["rows"] == [[number]]


def test_the_inspectors_arguments_pass_through_no_batch_file(shared_project, tmp_path, monkeypatch):
    project = shared_project(language="python", starter="blank")
    node = script(
        tmp_path / "nodejs/node", f'[ "$1" = -p ] && echo "$0" || echo "$@" > {tmp_path}/args'
    )
    programs = {"node": str(node), "npx": str(script(tmp_path / "shims/npx.CMD", "exit 9"))}
    monkeypatch.setattr(shutil, "which", programs.get)
    assert inspector.run(project, "cli", ["--tool-arg", "text=R&D %PATH%"]) == 0
    given = (tmp_path / "args").read_text()
    assert given.startswith(f"{node.parent}/node_modules/npm/bin/npx-cli.js -y ")
    assert given.endswith(" text=R&D %PATH%\n")


@pytest.mark.parametrize("locale", ["en", "es"])
def test_the_readme_names_the_documents_folder_as_the_disk_does(tmp_path, locale):
    project = render(tmp_path / "demo", starter="notes", locale=locale)
    assert "NOTES_DIR=~/Documents/" in (project.root / "README.md").read_text("utf-8")
