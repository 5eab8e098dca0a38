import json
import sys

import pexpect
import pytest
from hypothesis import given
from hypothesis import strategies as st

from mcp_new.errors import UsageError
from mcp_new.i18n import Messages
from mcp_new.probe import arguments, signatures
from mcp_new.probe.endpoints import endpoint
from mcp_new.project import Project
from support import MCP_NEW, cli
from support.probe import fake_argv, mcp_new, tool

pytestmark = pytest.mark.usefixtures("outside_any_project")

t = Messages("call")
TEXT, WHOLE = {"type": "string"}, {"type": "integer"}
SERVER = fake_argv(
    tools=[tool("add", ["a"], a=WHOLE, b=WHOLE | {"default": 1}, note=TEXT), tool("both")],
    prompts=[{"name": "review", "arguments": [{"name": "code", "required": True}]}, tool("both")],
    templates=[{"name": "file", "uriTemplate": "file://{+path}"}],
)
LEAK = """
import os

def leak() -> str:
    raise KeyError(os.environ["MCP_TOKEN"])

def register(server):
    server.add_tool(leak)
"""


def call(*args, server=SERVER, status=0):
    return mcp_new("call", *args, "--", *server, status=status)


def convert(schema, *texts):
    described = tool(a=schema)
    described["inputSchema"]["$defs"] = {"Size": {"enum": [1, 2]}}
    return arguments.convert("echo", signatures.of_tool(described), {"a": list(texts)}, t)["a"]


def test_list_shows_signatures():
    shown = mcp_new("list", "--", *SERVER).stdout
    assert "  add(a: integer, b: integer = 1, note?: string)\n      Does a thing.\n" in shown
    assert "  file://{+path}\n" in shown and "  review(code: string)\n" in shown
    listed = json.loads(mcp_new("list", "--json", "--", *SERVER).stdout)
    assert listed["tools"][0]["inputSchema"]["required"] == ["a"]


def test_call_reaches_tools_prompts_and_resources():
    assert call("add", "a=2", "note=a=b").stdout == '{"a": 2, "note": "a=b"}\n'
    assert call("review", "code=007").stdout == '[user]\n{"code": "007"}\n'
    assert call("both", "--prompt").stdout.startswith("[user]")
    assert call("db://schema").stdout == "db://schema\n"
    assert call("file://{+path}", "path=a/b #1").stdout == "file://a/b%20%231\n"
    assert json.loads(call("add", "a=2", "--json").stdout)["content"][0]["text"] == '{"a": 2}'


@pytest.mark.parametrize(
    ("args", "words"),
    [
        (["ad"], "Did you mean add?"),
        (["Review"], "Did you mean review?"),
        (["add", "a=1", "nota=x"], "Did you mean note?"),
        (["add"], "Missing: a=…\nUsage: add(a: integer"),
        (["add", "a=two"], "a takes integer"),
        (["add", "a=1", "a=2"], "more than once"),
        (["add", "2"], "not KEY=VALUE"),
        (["add", "--url", "http://127.0.0.1/"], "More than one server"),
        (["add", "-H", "A: b"], "only to --url"),
    ],
)
def test_wrong_usage_says_what_was_meant(args, words):
    assert words in call(*args, status=2).stderr


def test_no_server_and_a_dead_server_are_explained():
    assert "--url" in mcp_new("list", status=1).stderr
    assert "Nothing follows" in mcp_new("list", "--", status=2).stderr
    assert "boom" in mcp_new("list", "--", *fake_argv(exit=1, log="boom"), status=1).stderr
    broken = fake_argv(tools=[{"name": "bare"}])
    done = mcp_new("list", "--", *broken, status=1)
    assert "bare()" in done.stdout and "inputSchema" in done.stderr


def test_a_tool_error_exits_1_with_the_traceback_from_the_log():
    result = {"content": [{"type": "text", "text": "It failed"}], "isError": True}
    server = fake_argv(results={"tools/call": result}, log="Traceback\nKeyError: 1", banner="hi\n")
    done = call("echo", server=server, status=1)
    assert not done.stdout
    assert all(words in done.stderr for words in ("It failed", "KeyError: 1", "“hi” to stdout"))


def test_a_masked_exception_is_shown_from_an_http_projects_log(new_project, monkeypatch):
    project = new_project(language="python", transport="http", auth="token")
    monkeypatch.chdir(project.root)
    (project.source_dir / "tools/leak.py").write_text(LEAK)
    said = mcp_new("call", "leak", status=1).stderr
    assert said.endswith("KeyError: '***'\n")
    assert project.saved_settings()["MCP_TOKEN"] not in said


def test_a_server_cannot_write_terminal_escapes():
    escape = "\x1b]52;c;eA==\x07\x9b2J\rx\u202e"
    image = {"type": "image", "data": "AAAA", "mimeType": escape}
    described = tool(**{escape: {"enum": [escape]}}) | {"description": escape}
    result = {"content": [{"type": "text", "text": escape}, image]}
    server = fake_argv(name=escape, tools=[described], results={"tools/call": result})
    exact = call("echo", "--json", server=server).stdout
    shown = call("echo", server=server).stdout + mcp_new("list", "--", *server).stdout
    assert not set(shown + exact) & set("\x1b\x07\x9b\r\u202e")
    assert "3 bytes" in shown
    assert json.loads(exact)["content"][0]["text"] == escape


@pytest.mark.parametrize(
    ("schema", "texts", "expected"),
    [
        ({"type": "integer"}, ["9007199254740993"], 9007199254740993),
        ({"type": "number"}, ["-1.5e3"], -1500.0),
        ({"type": "boolean"}, ["Sí"], True),
        ({"type": "boolean"}, ["False"], False),
        ({"anyOf": [WHOLE, {"type": "null"}]}, ["null"], None),
        ({"$ref": "#/$defs/Size"}, ["2"], 2),
        ({"type": "array", "items": WHOLE}, ["1", "2"], [1, 2]),
        ({"type": "array", "items": TEXT}, ["a,b"], ["a,b"]),
        ({"type": "array", "items": TEXT}, ['["a", "b"]'], ["a", "b"]),
        ({"anyOf": [{"type": "array"}, {"type": "null"}]}, ["null"], None),
        ({"type": "object"}, ['{"b": 1}'], {"b": 1}),
    ],
)
def test_the_schema_decides_the_type(schema, texts, expected):
    converted = convert(schema, *texts)
    assert (converted, type(converted)) == (expected, type(expected))


@pytest.mark.parametrize(
    ("kind", "text"),
    [
        *[("integer", "1.5"), ("integer", ""), ("number", "3,5"), ("number", "nan")],
        *[("boolean", "maybe"), ("object", "[]"), ("object", '{"a": 1e999}'), ("array", "[a, b]")],
    ],
)
def test_a_value_that_does_not_fit_is_refused(kind, text):
    with pytest.raises(UsageError, match="does not fit"):
        convert({"type": kind}, text)


@given(
    st.sampled_from([TEXT, {}, {"type": ["null", "string"]}, {"anyOf": [WHOLE, TEXT]}]),
    st.text() | st.sampled_from(["007", "true", "null", "[1]", "1e3", " 1 "]),
)
def test_text_stays_text_wherever_text_is_allowed(schema, text):
    assert convert(schema, text) == text


@pytest.mark.parametrize(
    ("url", "exported", "sent"),
    [
        ("http://localhost:8123/mcp", "", "saved"),
        ("https://notes.example/mcp", "", "saved"),
        ("http://localhost:9000/mcp", "", None),
        ("http://notes.example/mcp", "", None),
        ("https://notes.example:444/mcp", "", None),
        ("https://notes.example@other.example/mcp", "", None),
        ("https://other.example/mcp", "", None),
        ("https://other.example/mcp", "saved", None),
        ("https://other.example/mcp", "theirs", "theirs"),
        ("http://other.example/mcp", "theirs", None),
        ("http://127.0.0.1:9000/mcp", "saved", "saved"),
    ],
)
def test_a_projects_token_goes_only_to_its_own_address(tmp_path, monkeypatch, url, exported, sent):
    settings = "MCP_TOKEN=saved\nMCP_PORT=8123\nMCP_ALLOWED_HOSTS=notes.example\n"
    (tmp_path / ".env").write_text(settings)
    monkeypatch.setenv("MCP_TOKEN", exported)
    project = Project(tmp_path, {}, "demo", "demo", "python", "blank", "en", "http", "token")
    headers = endpoint(url, [], project, t).headers  # Nothing connects.
    assert headers.get("Authorization") == (sent and f"Bearer {sent}")


@pytest.mark.parametrize(
    ("url", "header"),
    [("localhost:8000", "A: b"), ("http://[", "A: b"), ("http://localhost", "hunter2")],
)
def test_a_bad_url_or_header_is_refused_without_quoting_it(url, header):
    with pytest.raises(UsageError) as caught:
        endpoint(url, [header], None, t)
    assert "hunter2" not in caught.value.cause


def test_the_spanish_notes_project(shared_project, monkeypatch):
    project = shared_project(language="typescript", starter="notes", locale="es")
    found = cli("call", "buscar_notas", "palabra=presupuesto", cwd=project.root / "src").stdout
    uri = json.loads(found)["results"][0]["uri"]
    monkeypatch.chdir(project.root)
    assert "presupuesto" in mcp_new("call", uri).stdout
    assert f"¿Querías decir {uri}?" in mcp_new("call", uri[:-1], status=1).stderr
    assert "Herramientas\n  buscar_notas(palabra: string" in mcp_new("list").stdout


def test_a_generated_tool_is_confirmed_only_on_request(new_project, monkeypatch, language):
    monkeypatch.chdir(new_project(language=language).root)
    mcp_new("add", "tool", "wipe", "name:str", "--confirm")
    assert "add --yes" in mcp_new("call", "wipe", "name=a", status=1).stderr
    assert "message" in mcp_new("call", "wipe", "name=a", "--yes").stdout


FORMS = """
from typing import Annotated
from mcp.server import MCPServer
from mcp.server.mcpserver import Elicit, Resolve
from pydantic import BaseModel

class Sure(BaseModel):
    sure: bool

class Order(BaseModel):
    count: int
    size: str = "small"

def ask_sure() -> Elicit[Sure]:
    return Elicit("Really?", Sure)

def ask_order(sure: Annotated[Sure, Resolve(ask_sure)]) -> Elicit[Order]:
    return Elicit("How many?", Order)

def buy(order: Annotated[Order, Resolve(ask_order)]) -> str:
    return f"bought {order.count} {order.size}"

server = MCPServer("shop")
server.add_tool(buy)
server.run()
"""


@pytest.mark.parametrize(
    ("dialogue", "outcome", "status"),
    [
        ({"y/N": "y", "Count": "x", "must be": "3", "Size": ""}, "bought 3 small", 0),
        ({"y/N": ""}, "Error", 1),
    ],
)
def test_questions_are_answered_in_a_terminal(dialogue, outcome, status):
    program, *args = [*MCP_NEW, "call", "buy", "--", sys.executable, "-c", FORMS]
    with pexpect.spawn(program, args, encoding="utf-8", timeout=60) as terminal:
        for prompt, answer in dialogue.items():
            terminal.expect_exact(prompt)
            terminal.sendline(answer)
        assert outcome in terminal.read()
    assert terminal.exitstatus == status
