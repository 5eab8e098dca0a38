"""What `mcp-new call` shows of a call: its progress, its log, its files and its failure."""

import base64
import sys

import pexpect
import pytest

from mcp_new.probe.traces import exceptions_in
from support import MCP_NEW, cli
from support.probe import fake_argv, mcp_new

PNG = b"\x89PNG\r\n\x1a\n\x00\xff"


def test_progress_the_log_and_a_failure(trial, tmp_path, monkeypatch):
    (trial.project.root / ".env").write_text(f"MCP_TOKEN={'t' * 40}\n")
    monkeypatch.chdir(trial.project.root)
    monkeypatch.setenv("TERM", "xterm")
    runs = tmp_path / "runs"
    argv = [*MCP_NEW[1:], "call", "slow", f"file={runs}", "--verbose"]
    terminal = pexpect.spawn(sys.executable, argv, encoding="utf-8", timeout=90)
    terminal.expect("Listening on")
    terminal.expect("█{5}░{15} 25% waiting")
    runs.unlink()
    terminal.expect(pexpect.EOF)
    assert "v1" in terminal.before and 'tool="slow" outcome=ok' in terminal.before

    shown = mcp_new("call", "fail", status=1).stderr
    assert "the report failed" in shown and "no-such-file" in shown
    assert trial.place("the report failed") in shown and trial.place("no-such-file") in shown
    assert "site-packages" not in shown and "node_modules" not in shown
    assert len(shown.splitlines()) < 30


def saved_from(content, *args, status=0):
    server = fake_argv(results={"tools/call": {"content": content}})
    return mcp_new("call", "echo", *args, "--", *server, status=status)


def image(data):
    return {"type": "image", "mimeType": "image/png", "data": base64.b64encode(data).decode()}


def test_binary_parts_are_saved_and_only_the_named_file_is_replaced(tmp_path):
    blob = {"type": "resource", "resource": {"uri": "x://y", "blob": image(b"\x00two")["data"]}}
    for name in ("chart.png", "chart-2.png"):
        (tmp_path / name).write_bytes(b"mine")
    parts = [{"type": "text", "text": "Sales"}, image(PNG), blob]
    assert saved_from(parts, "--output", tmp_path / "chart.png").stdout == "Sales\n"
    assert {file.name: file.read_bytes() for file in tmp_path.iterdir()} == {
        "chart.png": PNG,
        "chart-2.png": b"mine",
        "chart-3.png": b"\x00two",
    }


def test_text_is_saved_as_it_came(tmp_path):
    text = "a,ñ\r\n\x1b1,2\n"
    assert not saved_from([{"type": "text", "text": text}], "-o", tmp_path / "a.csv").stdout
    assert (tmp_path / "a.csv").read_bytes() == text.encode()


def test_nothing_is_lost_to_a_bad_place_or_bad_content(tmp_path):
    for place in (tmp_path, tmp_path / "absent/a.png"):
        assert "nothing was called" in saved_from([image(PNG)], "-o", place, status=2).stderr
    (file := tmp_path / "a.png").write_bytes(b"mine")
    assert "base64" in saved_from([image(PNG) | {"data": "¿?"}], "-o", file, status=1).stderr
    assert file.read_bytes() == b"mine"


def test_the_log_is_shown_only_when_asked_for_and_without_secrets():
    server = fake_argv(log="signing in with canary-0123456789 \x1b[2J\n")
    env = {"SHOP_TOKEN": "canary-0123456789"}
    assert cli("call", "echo", "--", *server, env=env).stderr == ""
    shown = cli("call", "echo", "--verbose", "--", *server, env=env).stderr
    assert shown == "signing in with *** \\x1b[2J\n"


LIBRARY = '  File "/p/.venv/lib/python3.12/site-packages/lib.py", line 9, in f\n    f()\n'
OWN = '  File "/p/src/p/tools/a.py", line 4, in a\n    a()\n'


@pytest.mark.parametrize(
    ("log", "kept", "dropped"),
    [
        (
            f"INFO up\nERROR x\nTraceback:\n{OWN}{LIBRARY * 200}KeyError: 1\n\nThe above exception "
            f"was the direct cause:\n\nTraceback:\n{LIBRARY}UnexpectedToolError: a\nINFO calls",
            ["KeyError: 1", 'a.py", line 4'],
            ["INFO", "lib.py", "UnexpectedToolError"],
        ),
        (
            f"  + Exception Group Traceback:\n  | {OWN.splitlines()[0]}\n  | ExceptionGroup: g\n"
            f"  +-+---- 1 ----\n    | {LIBRARY.splitlines()[0]}\n    | OSError: down\n    +----",
            ["OSError: down", 'a.py", line 4', 'lib.py", line 9'],
            ["----"],
        ),
        (
            f'Traceback:\n{OWN}  File "/p/src/p/runtime/log.py", line 2\n    )\nSyntaxError: bad',
            ["SyntaxError: bad", 'log.py", line 2'],
            [],
        ),
        (
            "ERROR a Error: outer\n"
            + "detail\n" * 99
            + "    at f (/p/node_modules/x.js:1:1)\n" * 50
            + "    at a (/p/src/a.ts:4:2)\nCaused by: Error: inner\n    at g (node:net:7:1)",
            ["Error: outer", "a.ts:4:2", "Error: inner", "node:net"],
            ["x.js", "detail\n" * 15],
        ),
    ],
)
def test_a_long_stack_never_hides_its_message(log, kept, dropped):
    shown = exceptions_in(log)
    assert all(text in shown for text in kept), shown
    assert not any(text in shown for text in dropped), shown
