"""What holds for every command, message and workflow."""

import os
import re
import sys
import typing
from string import Formatter

import pexpect
import pytest
import yaml

from mcp_new import __version__
from mcp_new.cli.commands import create
from mcp_new.source import catalog
from support import MCP_NEW, REPOSITORY, cli, need, run

TEMPLATE = REPOSITORY / "template"


def load(path):
    return yaml.safe_load(path.read_bytes())


def fields(text):
    return {field for _, field, _, _ in Formatter().parse(text) if field}


def test_version_and_help_import_nothing_heavy():
    assert cli("--version").stdout == f"mcp-new {__version__}\n"
    imports = run(sys.executable, "-X", "importtime", *MCP_NEW[1:], "--help").stderr
    assert not re.search(r"\| +(copier|mcp|pydantic|rich|yaml)$", imports, re.M)


def test_each_create_flag_is_the_question_of_the_same_name():
    questions, strings = load(REPOSITORY / "copier.yml"), load(TEMPLATE / "locales/en.yml")
    assert set(create.QUESTIONS) <= questions.keys()
    hints = typing.get_type_hints(create.create)
    for name in ("language", "transport", "auth"):
        choices = strings.get(f"{name}s") or questions[name]["choices"].values()
        assert set(typing.get_args(typing.get_args(hints[name])[0])) == set(choices)
    assert catalog.locales(REPOSITORY) == sorted(questions["locale"]["choices"].values())


def test_each_message_is_in_both_locales_with_the_same_fields():
    for file in (REPOSITORY / "generator/mcp_new/locales").glob("*.yml"):
        for key, texts in load(file).items():
            assert list(texts) == ["en", "es"], f"{file.name}: {key}"
            assert fields(texts["es"]) == fields(texts["en"]), f"{file.name}: {key}"
    english, spanish = (load(TEMPLATE / f"locales/{code}.yml") for code in ("en", "es"))
    assert english.keys() == spanish.keys()


@pytest.mark.parametrize(
    ("typed", "offered"),
    [
        ("up", "update"),
        ("create --starter d", "database dev-tools"),
        ("create --locale e", "en es"),
        ("install cu", "cursor"),
        ("workshop h", "hint handout"),
    ],
)
def test_shell_completion(typed, offered):
    words = {"COMP_WORDS": f"mcp-new {typed}", "COMP_CWORD": len(typed.split())}
    assert cli(env=words | {"_MCP_NEW_COMPLETE": "complete_bash"}).stdout.split() == offered.split()


@pytest.mark.parametrize("no_color", ["", "1"])
def test_colour_only_on_a_terminal_that_wants_it(tmp_path, no_color):
    argv = [*MCP_NEW[1:], "create", "notas", "--yes", "--no-install", "--no-git"]
    env = os.environ | {"NO_COLOR": no_color, "TERM": "xterm"}
    shown = pexpect.spawn(sys.executable, argv, cwd=tmp_path, env=env, encoding="utf-8").read()
    assert "cd notas" in shown and ("\x1b" in shown) == (not no_color)
    assert max(map(len, re.sub(r"\x1b\[\d+m", "", shown).splitlines())) <= 80


@pytest.mark.parametrize("command", ["inspect", "list", "uninstall cursor"])
def test_with_no_project_errors_are_in_the_terminals_language(tmp_path, command):
    spanish = {"LC_ALL": "es_MX.UTF-8"}
    assert (
        "dentro de un proyecto" in cli(*command.split(), cwd=tmp_path, env=spanish, status=1).stderr
    )


def test_importing_a_module_starts_no_thread():
    modules = "mcp_new.probe.listing, mcp_new.hosts.verify, mcp_new.workshop.checker"
    run(sys.executable, "-c", f"import threading; threading.Thread.start = None; import {modules}")


def test_our_own_workflows_pass_actionlint():
    run(need("actionlint"), *(REPOSITORY / ".github/workflows").glob("*.yml"), cwd=REPOSITORY)
