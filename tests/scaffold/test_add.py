"""`mcp-new add`."""

import json
import os
import re
from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from mcp import MCPError
from mcp.types import ElicitResult

from mcp_new import toolchains
from mcp_new.errors import Failure
from mcp_new.project import load
from mcp_new.scaffold import add as scaffold
from mcp_new.scaffold.app import add as add_app
from mcp_new.scaffold.component import describe
from mcp_new.scaffold.parameters import parse
from support import cli, connect, files, install, own_checks, own_tests, render
from support.probe import mcp_new
from support.releases import RELEASED, clone, copier

HOSTILE = 'say "hi" \\o/ 🎉 it\'s {{ x }} ${y} `z` */ """ end"'
EVERY_TYPE = ["s", "i:int", "f:float", "b:bool", "xs:list[int]", "c:low,high", "cs:list[a|b]"]
DEFAULTS = [f"s:str={HOSTILE}", "i:int=-3", "f:float=2", "e:float=1e-7", "b:bool=false"]
DEFAULTS += ["none:list[str]=", "one:float[]=1.5", 'two:list[str]=["a,b","c"]', "c:choice(x,y)=y"]
OPTIONAL = ["a:str?", "b:str|None", "c:str=None", "d?", "e:int | None", "f:Optional[float]"]
OPTIONAL += ["g:bool?", "h:list[int]?", "i:low,high=None", "j:date?", "k:datetime?", "n:int?=5"]
DATES = ["date:date", "at:datetime", "days:list[date]=2030-02-28", "since:date=2030-01-01"]
DATES += ["until:datetime=2030-01-01T00:30:05+01:00"]
COMPONENTS = [
    ("tool", "optional", [*OPTIONAL, "last:int"], {"read_only": True}),
    ("tool", "admin/purge", ["days:int"], {}),
    ("tool", "admin_purge", [], {}),
    ("tool", "admin/users/ban", ["name"], {"confirm": True}),
    ("resource", "admin/audit", ["year:int"], {}),
    ("prompt", "Team/greet", [], {}),
    ("tool", "date", DATES, {}),
    ("tool", "cancel", [*DATES, "why?"], {"confirm": True}),
    ("resource", "agenda", DATES[:2], {}),
    ("prompt", "optional", [*OPTIONAL[:7], "j:date?", "at:datetime=2030-01-01T00:00Z"], {}),
    ("tool", "every_type", EVERY_TYPE, {"description": HOSTILE}),
    ("tool", "with-Defaults", [*DEFAULTS, "last"], {}),
    ("tool", "list", ["json", "schema:int=1"], {"description": "Long. " * 40}),
    ("tool", "import", [], {}),
    ("tool", "index", ["id:int"], {}),
    ("tool", "server", ["model_name", "model_copy"], {}),
    ("tool", "wipe", [], {"confirm": True}),
    ("tool", "erase", ["name", "tags:list[str]=a"], {"confirm": True}),
    ("tool", "x" * 53, ["p" * 60 + ":" + ",".join(f"option{n}" for n in range(20))], {}),
    ("resource", "config", [], {}),
    ("resource", "user", ["id:int", "on:bool", "tab:a b,c"], {}),
    ("resource", "page", [], {"uri": "wiki://pages/{+path}"}),
    ("prompt", "every_type", EVERY_TYPE[:4] + ["c:low,high=low", "n:int=3"], {}),
    ("prompt", "plain", [], {"description": HOSTILE}),
]


def add(project, kind, name, parameters=(), **options):
    written = scaffold.add(project, describe(project, kind, name, parameters, **options))
    if scaffold.needs_formatter(written):
        toolchains.of(project).format(written)


@pytest.mark.parametrize(("language", "locale"), [("python", "es"), ("typescript", "en")])
async def test_added_components_are_served_and_pass_the_checks(new_project, language, locale):
    project = new_project(language=language, locale=locale, components=["prompts"])
    for kind, name, parameters, options in COMPONENTS:
        add(project, kind, name, parameters, **options)
    convert = ["convert", "amount:float", "currency:str=EUR", "--description", "Convert money"]
    done = cli("add", "tool", *convert, cwd=project.root / "tests")
    assert f"tools{os.sep}convert." in done.stdout
    cli("add", "app", "chart", cwd=project.root)
    cli("add", "app", "admin/re", "--description", HOSTILE, cwd=project.root)

    async with connect(project, "auto") as client:  # It asks for the capabilities.
        assert "io.modelcontextprotocol/ui" in client.server_capabilities.extensions
        tools = {tool.name: tool for tool in (await client.list_tools()).tools}
        added = {name.split("/")[-1] for kind, name, *_ in COMPONENTS if kind == "tool"}
        assert set(tools) == {"convert", "chart", "re", *added}
        assert tools["convert"].input_schema["required"] == ["amount"]
        assert tools["every_type"].description == tools["re"].description == HOSTILE
        assert tools["erase"].annotations.destructive_hint
        assert set(tools["erase"].input_schema["properties"]) == {"name", "tags"}
        schema = tools["with-Defaults"].input_schema["properties"]
        assert {name: schema[name].get("default") for name in schema} == {
            "last": None,
            "s": HOSTILE,
            "i": -3,
            "f": 2,
            "e": 1e-7,
            "b": False,
            "none": [],
            "one": [1.5],
            "two": ["a,b", "c"],
            "c": "y",
        }
        result = await client.call_tool("convert", {"amount": 2.5})
        assert "EUR" in result.structured_content["message"]
        assert (await client.call_tool("convert", {"amount": "many"})).is_error
        assert tools["optional"].input_schema["required"] == ["last"]
        assert tools["optional"].annotations.read_only_hint
        assert not tools["convert"].annotations.read_only_hint
        optional = tools["optional"].input_schema["properties"]
        assert not any(isinstance(each.get("type"), list) for each in optional.values())
        for arguments in ({}, dict.fromkeys(optional), {"a": '{"is": "text"}'}):
            assert not (await client.call_tool("optional", arguments | {"last": 1})).is_error
        assert (await client.get_prompt("optional", {})).messages
        dates = tools["date"].input_schema["properties"]
        assert (dates["date"]["format"], dates["at"]["format"]) == ("date", "date-time")
        assert dates["until"]["default"] == "2029-12-31T23:30:05Z"
        good = {"date": "2028-02-29", "at": "2030-01-01T10:00:00-05:00"}
        for change in ({}, {"date": "2030-02-29"}, {"at": "2030-01-01T10:00:00"}):
            assert (await client.call_tool("date", good | change)).is_error == bool(change)
        wrong = {"s": "a", "i": "many", "f": "1", "b": "true"}
        for bad in (
            client.get_prompt("every_type", wrong),
            client.read_resource("demo://user/x/true/c"),
        ):
            with pytest.raises(MCPError, match="(?i)integer|number") as refusal:
                await bad
            assert refusal.value.code == -32602
        assert "a/é b" in (await client.read_resource("wiki://pages/a/%C3%A9%20b")).contents[0].text
    own_checks(project)


@pytest.mark.parametrize(("language", "locale"), [("python", "en"), ("typescript", "es")])
async def test_a_confirming_tool_runs_only_on_a_yes(new_project, tmp_path, language, locale):
    project = new_project(language=language, locale=locale)
    cli("add", "tool", "erase", "name", "--confirm", cwd=project.root)
    own_checks(project)
    [source] = (project.source_dir / "tools").glob("erase.*")
    mark = tmp_path / "ran"
    effect = {
        "python": f"open({json.dumps(str(mark))}, 'w').close()  # TODO",
        "typescript": f"require('fs').writeFileSync({json.dumps(str(mark))}, ''); //",
    }[language]
    marker = "# TODO" if language == "python" else "// TODO"
    source.write_text(source.read_text("utf-8").replace(marker, effect), "utf-8")
    toolchains.of(project).build()
    answers, questions = [], []

    async def reply(context, params):
        questions.append(params.message)
        return answers.pop()

    for era in ("2026-07-28", "legacy"):
        async with connect(project, era) as client:
            assert (await client.call_tool("erase", {"name": "a"})).is_error
        async with connect(project, era, elicitation_callback=reply) as client:
            for action, agrees in [("decline", 0), ("cancel", 0), ("accept", 0), ("accept", 1)]:
                assert not mark.exists()
                content = {"confirm": bool(agrees)} if action == "accept" else None
                answers.append(ElicitResult(action=action, content=content))
                result = await client.call_tool("erase", {"name": "plan.md"})
                assert result.is_error != agrees
                assert agrees or re.search("did not confirm|no lo ha conf", result.content[0].text)
        mark.unlink()
    assert len(questions) == 8 and all("plan.md" in question for question in questions)


@pytest.mark.parametrize(("language", "locale"), [("python", "en"), ("typescript", "es")])
def test_the_tests_of_a_scoped_tool_hold_it_to_its_scope(new_project, language, locale):
    project = new_project(language=language, locale=locale, auth="oauth")
    cli("add", "tool", "admin/purge", "--scope", "notes:admin", cwd=project.root)
    add(project, "tool", "erase", ["day:date"], confirm=True, scope="api://it's/${x}")
    own_checks(project)
    [source] = (project.source_dir / "tools/admin").glob("purge.*")
    source.write_text(re.sub(r".*meta\W+requires.*\n", "", source.read_text("utf-8")), "utf-8")
    assert re.search("without.the.scope", own_tests(project, "tests/tools/admin", status=1).stdout)


@pytest.mark.parametrize("starter", ["blank", "notes"])
def test_a_spanish_projects_components_have_no_english_comment(tmp_path, language, starter):
    def comments(locale):
        answers = {"language": language, "starter": starter, "locale": locale}
        project = render(tmp_path / locale / "demo", **answers)
        for kind, name, options in [
            *((kind, "plain", {}) for kind in ("tool", "resource", "prompt")),
            ("tool", "erase", {"confirm": True}),
        ]:
            scaffold.add(project, describe(project, kind, name, ["id"], locale, **options))
        add_app(project, "chart")
        own = re.compile(r"/(tools|resources|prompts)/|/(confirm|lifespan)\.")
        code = b"".join(text for name, text in files(project.root).items() if own.search(name))
        return set(re.findall(r'(?:"""|# |// |/\*+ |^ \* )(?!type: )(\w.*)', code.decode(), re.M))

    spanish = comments("es")
    assert spanish and not spanish & comments("en")


def test_a_released_project_gets_only_what_its_runtime_serves(tmp_path, language):
    released = clone(tmp_path / "template", RELEASED)
    answers = ["-d", f"language={language}", "-d", "auth=oauth"]
    copier("copy", "--defaults", "--vcs-ref=HEAD", *answers, released, tmp_path / "demo")
    project = install(load(tmp_path / "demo"))
    before = files(project.root)
    refused = [["purge", "--scope", "a:b"], *[["admin/purge"]] * (language == "python")]
    for arguments in refused:
        said = cli("add", "tool", *arguments, cwd=project.root, status=1).stderr
        assert "First run: mcp-new update" in said and files(project.root) == before
    name = "find" if language == "python" else "admin/find"
    cli("add", "tool", name, "status?", "day:date", "--read-only", cwd=project.root)
    own_checks(project)


@pytest.mark.parametrize(
    ("arguments", "status", "expected"),
    [
        (["tool", "count_words"], 1, "Try: count_words_2"),
        (["tool", "Count-Words"], 1, "Try: Count-Words_2"),
        (["tool", "notes.list"], 2, "Try: notes_list"),
        (["tool", "año fiscal"], 2, "Try: ano_fiscal"),
        (["tool", "../up"], 2, "Try: up"),
        (["tool", "admin/count_words"], 1, "Try: admin/count_words_2"),
        (["tool", "/my-admin//purge"], 2, "Try: my_admin/purge"),
        (["tool", "_old/purge"], 2, "Try: old/purge"),
        (["tool", "dist/purge"], 2, "Try: dist_tools/purge"),
        (["tool", "admin/"], 2, "Try: admin/tool"),
        (["tool", "a", "--read-only", "--confirm"], 2, "cannot also be"),
        (["tool", "a", "--scope", "notes:admin"], 1, "--set auth=oauth"),
        (["tool", "a", "--scope", "read write"], 2, "not one OAuth scope"),
        (["tool", "a", "--scope", ""], 2, "not one OAuth scope"),
        (["tool", "a", "n:int|str"], 2, "unknown type"),
        (["tool", "a", "n:list[str|None]"], 2, "unknown type"),
        (["tool", "a", "n:date=2030-02-30"], 2, "not a valid date"),
        (["tool", "a", "n:datetime=2030-02-03T10:00"], 2, "not a valid datetime"),
        (["resource", "a", "n:str?"], 2, "every part of a URI is required"),
        (["tool", "3d"], 2, "Try: tool_3d"),
        (["tool", "x" * 54], 2, "up to 53"),
        (["tool", "a", "n:decimal"], 2, "unknown type"),
        (["tool", "a", "n:int=many"], 2, "not a valid int"),
        (["tool", "a", "n:a,b=c"], 2, "not a valid"),
        (["tool", "a", "n", "n:int"], 2, "twice"),
        (["tool", "a", "--uri", "a://b"], 2, "No such option: --uri"),
        (["prompt", "a", "--confirm"], 2, "No such option: --confirm"),
        (["--confirm", "--description", "prompt", "tool", "count_words"], 1, "already a component"),
        (["prompt", "a", "n:list[int]"], 2, "only text"),
        (["resource", "a", "--uri", "info://about"], 1, "already uses"),
        (["resource", "a", "--uri", 'x://"a'], 2, "not a URI"),
        (["resource", "a", "b", "--uri", "x://{c}"], 2, "not the parameters"),
    ],
)
def test_refuses_and_writes_nothing(shared_project, monkeypatch, arguments, status, expected):
    project = shared_project(language="typescript", starter="blank")
    before = files(project.root)
    monkeypatch.chdir(project.root)
    assert expected in mcp_new("add", *arguments, status=status).stderr
    assert files(project.root) == before


def test_refuses_a_name_that_another_file_registers(tmp_path, language):
    project = render(tmp_path / "demo", language=language)
    [source] = (project.source_dir / "tools").glob("count_words.*")
    source.rename(source.with_stem("text"))
    with pytest.raises(Failure, match="already"):
        add(project, "tool", "count_words")


def test_a_name_is_taken_in_every_folder(tmp_path, language):
    project = render(tmp_path / "demo", language=language)
    add(project, "tool", "admin/purge")
    for name in ("purge", "other/purge", "admin"):
        with pytest.raises(Failure, match="already"):
            add(project, "tool", name)


def test_refuses_a_folder_that_a_module_would_hide(tmp_path):
    with pytest.raises(Failure, match="count_words.py already exists"):
        add(render(tmp_path / "demo"), "tool", "count_words/more")


def test_keeps_a_test_file_that_is_in_the_way(tmp_path):
    project = render(tmp_path / "demo")
    (project.root / "tests/tools/test_convert.py").write_text("mine")
    before = files(project.root)
    with pytest.raises(Failure, match="test_convert.py already exists"):
        add(project, "tool", "convert")
    assert files(project.root) == before


def test_extends_an_index_as_its_owner_saved_it(tmp_path):
    project = render(tmp_path / "demo", language="typescript")
    index = project.source_dir / "tools/index.ts"
    index.write_bytes(b"// mine\r\n// no line end")
    add(project, "tool", "a")
    assert index.read_bytes() == b'// mine\r\n// no line end\r\nexport * as a from "./a.ts";\r\n'


TYPES = ["str", "int", "float", "bool", "date", "datetime"]


@settings(max_examples=300)
@given(
    st.lists(
        st.sampled_from([*'ab1:=,|[]() -."\\é\n?', "None", "0001-01-01T00:00+01"]), max_size=12
    ),
    st.sampled_from(["", "list[float]", "list[date]", *TYPES]),
)
def test_any_declaration_parses_or_is_refused(shared_project, pieces, type_name):
    project = shared_project(language="python", starter="blank")
    try:
        parameter = parse(f"n:{type_name}{''.join(pieces)}", project)
    except Failure as refusal:
        assert refusal.remedy
    else:
        assert parameter.type in TYPES


@given(
    st.sampled_from([*TYPES, "low,high", "choice[a|b]"]),
    st.sampled_from(["{}", "list[{}]"]),
    st.sampled_from(["{}?", "{}|None", "None | {}", "Optional[{}]", "{}=None", "{}|None=None"]),
)
def test_each_way_to_say_optional_changes_only_that(shared_project, item, shape, spelling):
    project, plain = shared_project(language="python", starter="blank"), shape.format(item)
    required, optional = (parse(f"n:{text}", project) for text in (plain, spelling.format(plain)))
    assert required.required and not optional.required
    assert optional == replace(required, nullable=True)


def test_a_choice_may_still_be_the_word_none(shared_project):
    parameter = parse("sort:None,Date=None", shared_project(language="python", starter="blank"))
    assert (parameter.choices, parameter.default) == (["None", "Date"], "None")
