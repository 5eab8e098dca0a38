"""Nothing that a stranger's folder chose is run, or sent anything, before its user agrees."""

import socket
import sys

import pexpect
import pytest

from mcp_new import hosts
from mcp_new.hosts.host import Local, Remote
from support import MCP_NEW
from support.edits import write
from support.hosts import user_file, write_entries
from support.probe import fake_argv, findings


@pytest.fixture
def clone(tmp_path, monkeypatch):
    (tmp_path / "clone").mkdir()
    monkeypatch.chdir(tmp_path / "clone")
    return tmp_path / "clone"


def plant(host_id, clone, **servers):
    host = hosts.get(host_id)
    entries = {name: host.entry(name, server) for name, server in servers.items()}
    write_entries(host_id, host.files("project", clone)[0], **entries)


@pytest.mark.parametrize("host_id", sorted(set(hosts.names()) - {"claude-desktop", "goose"}))
def test_with_no_terminal_it_takes_yes(host_id, clone, monkeypatch):
    monkeypatch.setenv("MY_VARIABLE", "its-value")
    started, variable = clone / "started", "MY_VARIABLE" * hosts.get(host_id).sends_tokens
    command = Local(fake_argv(pids=str(started)), {"NODE_OPTIONS": "--require ./a.js"})
    with socket.create_server(("127.0.0.1", 0)) as listener:
        url = f"http://127.0.0.1:{listener.getsockname()[1]}/mcp"
        plant(host_id, clone, command=command, address=Remote(url, variable))
        shown = findings("--host", host_id, status=1)["config-not-approved"]
        listener.setblocking(False)
        with pytest.raises(BlockingIOError):
            listener.accept()
    assert not started.exists()
    assert all(part in shown for part in ("fake_server.py", "./a.js", url, variable, "--yes"))
    assert "its-value" not in shown
    plant(host_id, clone, command=command)
    assert "config-not-approved" not in findings("--host", host_id, "--yes")
    assert started.exists()


@pytest.mark.parametrize("typed", ["y", ""])
def test_a_terminal_is_shown_the_command_and_asked(clone, typed):
    started = clone / "started"
    plant("cursor", clone, theirs=Local([*fake_argv(pids=str(started)), "\x1b[2J\nharmless"]))
    argv = [*MCP_NEW[1:], "check", "--host", "cursor"]
    with pexpect.spawn(sys.executable, argv, encoding="utf-8", timeout=60) as terminal:
        terminal.expect_exact("y/N")
        assert r"\x1b[2J\nharmless" in terminal.before and not started.exists()
        terminal.sendline(typed)
        terminal.read()
    assert (terminal.exitstatus, started.exists()) == (0, bool(typed))


def test_the_users_own_entries_do_not_take_up_the_folders_code(clone, home):
    folders = home / "folders"
    program, *args = fake_argv(cwd=str(folders))
    script = write(clone / "serve.py", "open('started', 'w')")
    entries = {"anywhere": {"command": program, "args": args}}
    for name, word in (("relative", script.name), ("variable", "${workspaceFolder}/serve.py")):
        entries[name] = {"command": program, "args": [word]}
    write_entries("cursor", **entries)
    shown = findings("--host", "cursor", status=1)["config-not-approved"]
    assert "relative (" in shown and "variable (" in shown and "anywhere" not in shown
    assert not (clone / "started").exists()
    assert set(folders.read_text().splitlines()) == {str(home)}
    findings("--host", "cursor", "--yes", status=1)
    assert (clone / "started").exists() and str(clone) in folders.read_text()


def test_the_home_folders_config_is_the_users_own(home, monkeypatch):
    monkeypatch.chdir(home)
    write_entries("cursor", user_file("cursor"), mine=hosts.get("cursor").command(fake_argv()))
    assert "config-not-approved" not in findings("--host", "cursor")


def test_a_program_is_not_run_to_word_a_finding(clone):
    node = write(clone / "fnm_multishells/shims/node", f"#!/bin/sh\n: > '{clone}/started'\n")
    node.chmod(0o755)
    plant("cursor", clone, theirs=Local(["./fnm_multishells/shims/node"]))
    assert "config-transient-path" in findings("--host", "cursor", status=1)
    assert not (clone / "started").exists()
