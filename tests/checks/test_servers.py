"""`check -- COMMAND`, on servers that each have one fault."""

import json
import re
import shutil
import signal
import subprocess
import sys
import time

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from mcp.shared.inbound import find_invalid_x_mcp_header

from mcp_new.checks import visit
from mcp_new.checks.finding import Findings
from mcp_new.checks.rules import schemas, start, tools
from mcp_new.checks.visit import Attempt, Visit
from mcp_new.probe import sdk, signatures
from mcp_new.probe.data import Catalog
from support import MCP_NEW, REPOSITORY
from support.probe import fake, fake_argv, findings, mcp_new, survivors, tool


def check(status=0, options=(), **spec):
    return findings(*options, "--", *fake_argv(**spec), status=status)


def test_a_sound_server_has_no_finding_and_no_tool_is_called(tmp_path):
    spec = {"methods": str(tmp_path / "methods"), "pids": str(tmp_path / "pids")}
    shown = mcp_new("check", "--", *fake_argv(**spec, children=[False, True])).stdout
    assert "2026-07-28, 2025-11-25" in shown and "No problems found" in shown
    methods = set((tmp_path / "methods").read_text().split())
    assert {"server/discover", "initialize", "tools/list"} <= methods
    assert not methods & {"tools/call", "resources/read", "prompts/get"}
    assert len((tmp_path / "pids").read_text().split()) == 6  # Each era had its own process.
    assert not survivors(tmp_path / "pids")


@pytest.mark.parametrize(
    ("spec", "id"),
    [
        ({"banner": "[dotenv] injecting env\n"}, "stdout-text"),
        ({"banner": "[dotenv] injecting env"}, "stdout-glued"),
        ({"farewell": "[dotenv] injecting env"}, "stdout-text"),
        ({"banner": '{"msg": "[dotenv] injecting env"}\n'}, "stdout-text"),
    ],
)
def test_text_on_stdout_is_quoted(spec, id):
    found = check(status=1, **spec)
    assert list(found) == [id]
    assert "[dotenv] injecting env" in found[id]


def test_a_crash_shows_the_log():
    found = check(status=1, exit=3, log="KeyError: 'API'")
    assert list(found) == ["start-crashed"]
    assert "status 3" in found["start-crashed"] and "KeyError: 'API'" in found["start-crashed"]


def test_a_missing_module_is_named():
    found = findings("--", sys.executable, "-c", "import left_pad", status=1)
    assert "cannot find left_pad" in found["start-no-module"]


def test_a_command_in_one_string_is_split_but_a_path_with_spaces_is_not(tmp_path):
    assert "-- uv run server.py" in findings("--", "uv run server.py", status=1)["start-unsplit"]
    assert list(findings("--", tmp_path / "My Servers/run", status=1)) == ["start-missing"]


def test_a_slow_start_is_a_warning():
    assert list(check(delay=12)) == ["start-slow"]


def test_our_own_start_is_not_held_against_a_server(monkeypatch):
    sdk.load()
    waits = iter([2.1])
    monkeypatch.setattr(sdk, "load", lambda: time.sleep(next(waits, 0)))
    monkeypatch.setattr(visit, "SLOW_SECONDS", 1)
    assert visit.visit(fake(), 30, "en").seconds < 2


def test_a_slow_client_is_not_held_against_a_server(monkeypatch):
    from mcp_new.probe import client

    def dawdling(*args, connect=client.Connection):
        time.sleep(1.1)
        return connect(*args)

    monkeypatch.setattr(client, "Connection", dawdling)
    for module in (visit, start):
        monkeypatch.setattr(module, "SLOW_SECONDS", 1)
    assert check() == {}


def test_a_server_that_outlives_its_stdin_is_a_warning_and_is_ended(tmp_path):
    assert list(check(linger=100, pids=str(tmp_path / "pids"))) == ["stop-lingers"]
    assert not survivors(tmp_path / "pids")


def test_a_hang_is_an_error_and_leaves_no_process(tmp_path):
    pids = tmp_path / "pids"
    found = check(1, ["--timeout", 2], delay=100, children=[False, True], pids=str(pids))
    assert list(found) == ["start-hung"]
    assert not survivors(pids)


@pytest.mark.skipif(sys.platform == "win32", reason="sends a POSIX signal")
def test_an_interrupt_leaves_no_process(tmp_path):
    pids = tmp_path / "pids"
    argv = fake_argv(delay=100, children=[False, True], pids=str(pids))
    with subprocess.Popen([*MCP_NEW, "check", "--", *argv], stderr=subprocess.PIPE) as process:
        while not pids.exists() or len(pids.read_text().split()) < 6:
            assert process.poll() is None
            time.sleep(0.05)
        process.send_signal(signal.SIGTERM)
        assert b"Traceback" not in process.communicate(timeout=30)[1]
    assert not survivors(pids)


def test_a_server_that_needs_its_folder_is_found_out(tmp_path):
    (tmp_path / "data.json").write_text("{}")
    assert "data.json" in check(file="data.json")["start-folder"]


def test_a_relative_script_is_not_mistaken_for_that(tmp_path):
    python, _, script, spec = fake_argv()
    shutil.copy(script, tmp_path / "server.py")
    assert findings("--", python, "server.py", spec) == {}


def test_each_era_is_judged_as_hosts_use_it():
    assert check(eras=["legacy"]) == {}  # Every host falls back to it.
    assert list(check(eras=["modern"])) == ["era-legacy"]
    assert list(check(crash_on="server/discover")) == ["era-modern"]
    assert list(check(status=1, eras=[])) == ["start-handshake"]


def test_an_ignored_discover_is_a_stall(monkeypatch):
    from mcp.client import session

    monkeypatch.setattr(session, "DISCOVER_TIMEOUT_SECONDS", 3)
    monkeypatch.setattr("mcp_new.checks.rules.start._DISCOVER_SECONDS", 3)
    assert list(check(ignore="server/discover")) == ["era-stall"]


PAGE = {"tools": [tool()], "ttlMs": 0, "cacheScope": "private"}


@pytest.mark.parametrize(
    ("spec", "id", "status"),
    [
        ({"results": {"tools/list": None}}, "listing-failed", 1),
        ({"crash_on": "prompts/list"}, "listing-failed", 1),
        ({"tools": [{"name": "a", "description": "A."}]}, "listing-malformed", 1),
        ({"results": {"tools/list": PAGE | {"nextCursor": "again"}}}, "listing-endless", 1),
        ({"tools": [tool(), tool()]}, "listing-duplicate", 0),
        ({"tools": []}, "listing-empty", 0),
    ],
)
def test_a_faulty_listing(spec, id, status):
    assert list(check(status, **spec)) == [id]


def test_an_empty_cursor_is_a_cursor():
    argv = fake_argv(tools=[tool("a"), tool("b"), tool("c.d")], page=1, cursors={"1": ""})
    assert list(findings("--", *argv)) == ["tool-name"]
    assert len(json.loads(mcp_new("list", "--json", "--", *argv).stdout)["tools"]) == 3


def test_an_empty_cursor_that_was_meant_as_the_end_repeats_nothing():
    argv = fake_argv(results={"tools/list": PAGE | {"nextCursor": ""}})
    assert list(findings("--", *argv)) == ["listing-empty-cursor"]
    assert len(json.loads(mcp_new("list", "--json", "--", *argv).stdout)["tools"]) == 1


def test_resources_without_templates_are_no_fault():
    assert check(results={"resources/templates/list": None}) == {}


NESTED = {"type": "object", "properties": {"a": {"$ref": "#/$defs/A"}}, "$defs": {"A": {}}}


@pytest.mark.parametrize(
    ("faulty", "id", "words"),
    [
        (tool("notes.list"), "tool-name", ["Claude Desktop", "notes_list"]),
        (tool("añadir"), "tool-name", ["anadir"]),
        (tool("x" * 55), "tool-name-long", ["59", "Gemini CLI (58)"]),
        (tool() | {"description": " "}, "tool-undescribed", ["echo"]),
        (tool() | {"description": "x" * 2049}, "tool-description-long", ["Claude Code"]),
        (tool(**{"filter[name]": {}}), "schema-parameter-name", ["Claude Code", "filter[name]"]),
        (tool(**{"$top": {}}), "schema-parameter-name", ["$top"]),
        (tool(a={"type": ["null", "string"]}), "schema-type-list", ["Gemini", "properties.a"]),
        (tool(a={"type": "string", "x-mcp-header": "My Region"}), "schema-header", [".a"]),
        (tool() | {"inputSchema": NESTED}, "schema-ref", ["Gemini CLI", "properties.a"]),
        (tool(a={"anyOf": [{"type": "array"}]}), "schema-array-items", ["VS Code", "a.anyOf.0"]),
        (tool() | {"inputSchema": {"type": "object", "oneOf": [{}]}}, "schema-root-union", []),
    ],
)
def test_a_limit_names_the_hosts_even_on_the_last_page(faulty, id, words):
    found = check(tools=[tool("first"), faulty], page=1)
    assert list(found) == [id]
    assert all(word in found[id] for word in words)


@pytest.mark.parametrize("part", [{"type": "str"}, {"$ref": "#/$defs/Gone"}, {"required": True}])
def test_an_invalid_schema_is_an_error(part):
    assert "inputSchema.properties.a" in check(1, tools=[tool(a=part)])["schema-invalid"]


def test_what_hosts_accept_raises_no_alarm():
    draft7 = {"$schema": "http://json-schema.org/draft-07/schema#", "type": "object"}
    draft7["properties"] = {"pair": {"type": "array", "items": [{}, {}]}}
    sound = [
        tool("x" * 54),
        tool("nested_result") | {"outputSchema": NESTED},
        tool("names", type={"default": {"type": "array"}}, inner={"properties": {"$ref": {}}}),
        tool("header", **{"a.b-c": {"type": "string", "x-mcp-header": "Region"}}),
        tool("pattern", a={"type": "string", "pattern": r"^\p{L}+$"}),
        tool("older") | {"inputSchema": draft7},
    ]
    assert check(tools=sound) == {}


def test_many_alike_findings_are_folded(tmp_path):
    spec = tmp_path / "spec.json"
    spec.write_text(json.dumps({"tools": [tool(f"t.{n}") for n in range(200)], "page": 30}))
    shown = mcp_new("check", "--", *fake_argv(file=str(spec))).stdout
    assert "and 195 more" in shown and "VS Code (128)" in " ".join(shown.split())
    assert max(map(len, shown.splitlines())) <= 100


def test_a_server_cannot_write_terminal_escapes():
    escape = "\x1b]0;x\x07\x9b2J"
    spec = {"name": escape, "banner": escape + "\n", "tools": [tool(escape)]}
    for faults in (spec, {"log": escape, "exit": 1}):
        for form in ([], ["--json"]):
            shown = mcp_new("check", *form, "--", *fake_argv(**faults), status=1).stdout
            assert not set(shown) & set("\x1b\x07\x9b")


KEYWORDS = ["type", "properties", "items", "anyOf", "required", "enum", "default", "a"]
KEYWORDS += ["$ref", "$defs", "$schema", "$id"]
VALUES = st.sampled_from([None, True, 1, "array", "object", "#", "#/$defs/a", "http://["])
SCHEMAS = st.recursive(
    VALUES, lambda inner: st.lists(inner) | st.dictionaries(st.sampled_from(KEYWORDS), inner)
)


@settings(max_examples=200)
@given(SCHEMAS)
def test_any_schema_can_be_judged_and_shown(schema):
    odd = tool() | {"inputSchema": schema}
    visit = Visit(fake(), Attempt(catalog=Catalog(tools=[odd])), Attempt(), 1)
    found = [*schemas.check(visit, Findings("es")), *tools.check(visit, Findings("es"))]
    assert all(each.id.startswith("schema-") for each in found)
    assert signatures.signature("echo", signatures.of_tool(odd)).startswith("echo(")


HEADED = st.fixed_dictionaries(
    {"type": st.sampled_from(["string", "integer", "number"])},
    optional={"x-mcp-header": st.sampled_from(["A", "a", "B", "", "a b", 1])},
)


def holding(inner):
    properties = st.dictionaries(st.sampled_from("ab"), inner)
    return st.fixed_dictionaries({"properties": properties}, optional={"items": inner})


@given(holding(st.recursive(HEADED, holding, max_leaves=4)))
def test_a_header_is_judged_as_the_official_client_does(schema):
    odd = tool() | {"inputSchema": json.loads(json.dumps(schema))}
    visit = Visit(fake(), Attempt(catalog=Catalog(tools=[odd])), Attempt(), 1)
    found = {each.id for each in schemas.check(visit, Findings("en"))}
    assert found == ({"schema-header"} if find_invalid_x_mcp_header(schema) else set())


def test_the_docs_list_every_finding_with_its_severity():
    folder = REPOSITORY / "generator/mcp_new/checks"
    files = [*folder.glob("*.py"), *folder.glob("rules/*.py")]
    source = "".join(file.read_text("utf-8") for file in files)
    made = {(id, kind) for kind, id in re.findall(r'say\.(error|warning)\(\s*"([\w-]+)"', source)}
    made |= {(id, "error") for id in re.findall(r'Finding\.of\("([\w-]+)", failure\)', source)}
    made |= {(id, "warning") for id in re.findall(r'Finding\.of\("([\w-]+)", \w+, "warn', source)}
    page = (REPOSITORY / "docs/check.md").read_text("utf-8")
    assert set(re.findall(r"^\| `([\w-]+)` \| (error|warning) \|", page, re.MULTILINE)) == made
