"""`mcp-new create`, as a user runs it."""

import json
import os
import shlex
import shutil
import sys
import tomllib

import pexpect
import pytest

from mcp_new import project as projects
from support import MCP_NEW, cli, commit_all, files, render, run
from support.edits import append
from support.releases import clone

DESCRIPTION = 'say "hi" \\o/ 🎉 it\'s {{ x }}'


def test_notas_is_a_working_spanish_notes_server(tmp_path):
    done = cli("create", "notas", cwd=tmp_path)
    for expected in ("está listo", "Por su nombre", "buscar_notas, leer_nota", "notas://{nombre}"):
        assert expected in done.stdout
    assert len(done.stdout.split("Siguientes pasos:\n")[1].split("\n\n")[0].splitlines()) <= 3
    assert "\x1b" not in done.stdout + done.stderr
    root = tmp_path / "notas"
    assert run("git", "rev-list", "--count", "HEAD", cwd=root).stdout.strip() == "1"
    assert not run("git", "status", "--porcelain", cwd=root).stdout


def test_the_closing_command_line_makes_the_same_project(tmp_path):
    flags = ["--language", "typescript", "--components", "prompts, tools", "--transport", "http"]
    flags += ["--description", DESCRIPTION, "--ci", "--no-install", "--no-git"]
    for folder in "ab":
        (tmp_path / folder).mkdir()
    done = cli("create", "My Notes", *flags, cwd=tmp_path / "a")
    assert "ready" not in done.stdout
    line = done.stdout.split("with no questions:\n")[1].replace("\\\n", "")
    cli(*shlex.split(line)[1:], cwd=tmp_path / "b")
    assert files(tmp_path / "a") == files(tmp_path / "b")


def wizard(folder, *args):
    argv = [*MCP_NEW[1:], "create", "--no-install", *args]
    return pexpect.spawn(sys.executable, argv, cwd=folder, encoding="utf-8", timeout=60)


def test_the_wizard_asks_in_the_chosen_language(tmp_path):
    down, erase = "\x1b[B", "\x15"
    terminal = wizard(tmp_path)
    for question, keys in [
        ("Idioma", down),
        ("Nombre del proyecto", "mcp"),
        ("mcp-server", erase + "Año Fiscal"),
        ("Lenguaje", down),
        ("Punto de partida", down),
        ("va a ofrecer", " "),
        ("los clientes", down),
        ("usarlo", ""),
        ("Descripción", ""),
        ("Algo más", " " + down + down + " "),
    ]:
        terminal.expect(question)
        terminal.send(keys + "\r")
    terminal.expect("Siguientes pasos")
    terminal.expect(pexpect.EOF)
    answers = projects.load(tmp_path / "ano-fiscal").answers
    chosen = [answers[key] for key in ("name", "language", "starter", "components", "transport")]
    assert chosen == ["Año Fiscal", "typescript", "notes", ["resources", "prompts"], "http"]
    assert [answers[key] for key in ("docker", "ci", "publish")] == [True, False, True]
    assert "Markdown" in answers["description"]
    assert not [key for key in answers if key.startswith("ask_")]


def test_the_wizard_shows_defaults_as_placeholders_and_skips_what_flags_settle(tmp_path):
    flags = ["--locale=en", "--language=python", "--starter=blank", "--components=tools"]
    terminal = wizard(tmp_path, *flags, "--transport=stdio", "--docker")
    for placeholder, keys in [("my-server", "shop"), ("An MCP server.", "Sells hats")]:
        terminal.expect_exact(placeholder)
        terminal.send(keys + "\r")
    terminal.expect("Publishing")
    assert "Docker" not in terminal.before
    terminal.send(" \r")
    terminal.expect("Next:")
    terminal.expect(pexpect.EOF)
    answers = projects.load(tmp_path / "shop").answers
    chosen = [answers[key] for key in ("name", "description", "docker", "ci", "publish")]
    assert chosen == ["shop", "Sells hats", True, True, False]


def test_ctrl_c_in_the_wizard_leaves_nothing(tmp_path):
    terminal = wizard(tmp_path, "demo", "--locale", "en")
    terminal.expect("Programming language")
    terminal.sendintr()
    terminal.expect(pexpect.EOF)
    terminal.close()
    assert terminal.exitstatus and "Traceback" not in terminal.before
    assert not os.listdir(tmp_path)


@pytest.mark.parametrize("existed", [False, True])
def test_ctrl_c_while_files_move_leaves_nothing(tmp_path, monkeypatch, existed):
    moves, move = [], shutil.move

    def interrupted(*paths):
        moves.append(move(*paths))
        if len(moves) == 5:
            raise KeyboardInterrupt

    monkeypatch.setattr(shutil, "move", interrupted)
    if existed:
        (tmp_path / "demo").mkdir()
    with pytest.raises(KeyboardInterrupt):
        render(tmp_path / "demo")
    assert [path.name for path in tmp_path.rglob("*")] == ["demo"] * existed


def test_a_folder_with_files_is_left_alone(tmp_path):
    (tmp_path / "README.md").write_text("mine")
    for name in (".", "README.md"):
        assert "Nothing was written" in cli("create", name, cwd=tmp_path, status=1).stderr
    assert files(tmp_path) == {"README.md": b"mine"}


def test_the_name_may_be_a_path_or_be_left_out(tmp_path):
    (tmp_path / "here").mkdir()
    for arguments in (["."], ["../x/"], []):
        cli("create", *arguments, "--no-install", "--no-git", cwd=tmp_path / "here")
    for path in ("here", "x", "here/my-server"):
        assert projects.load(tmp_path / path).slug == path.split("/")[-1]


@pytest.mark.parametrize(
    "flags",
    [["--components", ""], ["--language", "go"], ["--transport", "stdio", "--auth", "token"]],
)
def test_wrong_usage_exits_2(tmp_path, flags):
    assert "Traceback" not in cli("create", "demo", *flags, cwd=tmp_path, status=2).stderr
    assert not os.listdir(tmp_path)


def test_the_description_stays_text(tmp_path):
    python = render(tmp_path / "a", description=DESCRIPTION).root
    typescript = render(tmp_path / "b", description=DESCRIPTION, language="typescript").root
    manifest = tomllib.loads((python / "pyproject.toml").read_text("utf-8"))
    assert manifest["project"]["description"] == DESCRIPTION
    assert json.loads((typescript / "package.json").read_bytes())["description"] == DESCRIPTION
    assert f"\n{DESCRIPTION}\n" in (python / "README.md").read_text("utf-8")
    assert projects.load(python).answers["description"] == DESCRIPTION


def test_a_failed_install_keeps_the_files_and_says_how_to_finish(tmp_path, language):
    offline = {"UV_OFFLINE": "1", "UV_CACHE_DIR": tmp_path / "empty"}
    offline |= {"npm_config_offline": "true", "npm_config_cache": tmp_path / "empty"}
    done = cli("create", "demo", "--language", language, cwd=tmp_path, env=offline, status=1)
    assert ("uv sync" if language == "python" else "npm install") in done.stderr.splitlines()[-1]
    assert "ready" not in done.stdout and (tmp_path / "demo/README.md").exists()


def test_success_is_not_claimed_for_a_server_that_does_not_start(tmp_path):
    fork = clone(tmp_path / "fork")
    [server] = (fork / "template/python/project").rglob("server.py.jinja")
    append(server, "raise RuntimeError('broken on purpose')\n")
    commit_all(fork)
    done = cli("create", "demo", "--template", fork, cwd=tmp_path, status=1)
    assert "broken on purpose" in done.stderr and "ready" not in done.stdout


def test_without_git_or_uv_on_path_and_with_an_ascii_console(tmp_path):
    env = {"PATH": str(tmp_path), "PYTHONIOENCODING": "ascii", "LC_ALL": "C", "PYTHONUTF8": "0"}
    done = cli("create", "notas", cwd=tmp_path, env=env)
    assert "buscar_notas" in done.stdout and "falta git" in done.stderr


def test_without_a_git_identity(tmp_path, home):
    (home / ".gitconfig").write_text("[user]\nuseConfigOnly = true\n")
    cli("create", "demo", "--no-install", cwd=tmp_path)
    assert run("git", "log", "--format=%an", cwd=tmp_path / "demo").stdout.strip() == "mcp-new"


def test_inside_another_repository_and_workspace(tmp_path, language):
    (tmp_path / "pyproject.toml").write_text('[tool.uv.workspace]\nmembers = ["apps/*"]\n')
    (tmp_path / "package.json").write_text('{"workspaces": ["apps/*"]}')
    before = commit_all(tmp_path)
    done = cli("create", "apps/demo", "--language", language, cwd=tmp_path)
    assert "count_words" in done.stdout and not (tmp_path / "apps/demo/.git").exists()
    assert run("git", "rev-parse", "HEAD", cwd=tmp_path).stdout.strip() == before
    assert not (tmp_path / ".venv").exists()
    lock = "uv.lock" if language == "python" else "package-lock.json"
    assert (tmp_path / lock).exists() and not (tmp_path / "apps/demo" / lock).exists()


def test_cd_does_not_take_the_folder_for_an_option(tmp_path):
    done = cli("create", "./-p/demo", "--yes", "--no-install", "--no-git", cwd=tmp_path)
    assert f"cd {tmp_path / '-p/demo'}\n" in done.stdout
