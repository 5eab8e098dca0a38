import json
import os
import sys

import pytest
from hypothesis import given
from hypothesis import strategies as st

from mcp_new.probe.listing import served
from mcp_new.probe.problem import Problem
from mcp_new.probe.process import Stray, split_line
from mcp_new.probe.session import Session
from mcp_new.probe.targets import Command, Endpoint, free_port
from mcp_new.probe.text import printable
from support.probe import fake, fake_argv, survivors, tool


def problem(target, era="auto", **options):
    with pytest.raises(Problem) as caught, Session(target, era, **options) as session:
        session.call_tool("echo")
    return caught.value


def test_results_are_plain_data(era):
    with Session(fake(log="hello"), era) as session:
        assert session.info.name == "fake"
        assert (session.info.protocol == "2026-07-28") == (era != "legacy")
        assert session.call_tool("echo", {"a": 1})["content"][0]["text"] == '{"a": 1}'
        assert session.read_resource("x://y")["contents"][0]["text"] == "x://y"
        assert session.get_prompt("p")["messages"][0]["role"] == "user"
    assert session.stderr == "hello"
    assert session.stdout.startswith(b'{"jsonrpc"')


def test_the_modern_era_does_not_fall_back_but_auto_does():
    assert problem(fake(eras=["legacy"]), "2026-07-28").kind == "refused"
    with Session(fake(eras=["legacy"])) as session:
        assert session.info.protocol == "2025-11-25"


def test_listings_are_read_across_pages():
    tools = [tool(f"t{n}") for n in range(25)]
    with Session(fake(tools=tools, page=10)) as session:
        assert session.catalog().tools == tools


def test_a_crash_keeps_its_status_and_log_and_leaves_no_orphan(tmp_path):
    pids = tmp_path / "pids"
    found = problem(fake(exit=3, log="boom", children=[False], pids=str(pids)))
    assert (found.kind, found.code, found.log) == ("crashed", 3, "boom")
    assert not survivors(pids)


def test_a_hang_ends_with_every_process_gone(tmp_path):
    pids = tmp_path / "pids"
    found = problem(fake(delay=100, children=[False, True], pids=str(pids)), timeout=2)
    assert found.kind == "hung"
    assert not survivors(pids)


def test_a_slow_start_is_measured():
    with Session(fake(delay=0.5)) as session:
        assert session.start_seconds >= 0.5


def test_other_problems_have_their_kind():
    assert problem(Command(["no-such-program"], {})).kind == "missing"
    assert problem(fake(crash_on="tools/call")).code == 9
    assert problem(fake(results={"tools/call": {"content": 1}})).kind == "malformed"
    assert problem(fake(results={"tools/call": None})).kind == "refused"
    found = problem(Endpoint(f"http://me:hunter2@127.0.0.1:{free_port()}/mcp?key=hunter2"))
    assert found.kind == "unreachable"
    assert "hunter2" not in found.cause


def test_stray_output_is_kept_and_skipped():
    with Session(fake(banner="one\ntwo", farewell="bye")) as session:
        assert session.catalog().tools
    assert session.strays == [Stray("one", False), Stray("two", True), Stray("bye", False)]


def test_a_flood_of_text_is_not_hoarded():
    flood = [sys.executable, "-S", "-c", "while True: print('y' * 50)"]
    session = Session(Command(flood, dict(os.environ)), timeout=1)
    with pytest.raises(Problem, match="no answer"), session:
        pass
    assert len(session.strays) <= 20 and len(session.stdout) <= 64 * 1024


def test_a_secret_in_the_log_is_hidden():
    argv = fake_argv(exit=1, log="bad token s3cret-value")
    found = problem(Command(argv, os.environ | {"API_TOKEN": "s3cret-value"}))
    assert found.log == "bad token ***"


def test_a_secret_from_a_named_env_file_is_hidden(tmp_path):
    (tmp_path / "prod.env").write_text("DB_PASS=top-secret\n")
    argv = [*fake_argv(exit=1, log="bad top-secret"), "--env-file=prod.env"]
    assert problem(Command(argv, os.environ, tmp_path)).log == "bad ***"


def test_served_names_what_a_project_offers(shared_project, language):
    assert served(shared_project(language=language, starter="blank")).tools == ["count_words"]


@given(st.text().filter(lambda text: text.strip() and "\n" not in text))
def test_any_banner_is_split_from_the_message_behind_it(banner):
    message = {"result": {"id": 1}, "jsonrpc": "2.0", "id": 1}
    assert split_line(banner + json.dumps(message)) == (banner, message)


@given(st.text(st.characters(max_codepoint=0xA0) | st.characters()))
def test_printable_text_holds_no_control_character(text):
    shown = printable(text).encode().decode()
    assert not [c for c in shown if c not in "\n\t" and (c < " " or "\x7f" <= c <= "\x9f")]
