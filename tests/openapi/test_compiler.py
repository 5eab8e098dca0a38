"""From a description's bytes to records."""

import ast
import json
import time

import pytest
import yaml
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from jsonschema import Draft202012Validator

from mcp_new.errors import Failure
from mcp_new.i18n import Messages
from mcp_new.openapi import revision
from mcp_new.openapi.code import example
from mcp_new.openapi.code.tool import Tool
from mcp_new.openapi.parsing import parse
from mcp_new.openapi.selection import Selection
from support.apis import Reply, described, mock_api
from support.edits import write

T = Messages("openapi")
TEXT = {"type": "string"}


def read(source):
    return revision.read(str(source), "spec", T, server="demo")


@pytest.fixture
def compiled(tmp_path):
    return lambda paths, **more: read(write(tmp_path / "spec.json", described(paths, **more)))


def posting(schema):
    return {
        "post": {
            "requestBody": {"required": True, "content": {"application/json": {"schema": schema}}}
        }
    }


def using(reference):
    return {"get": {"parameters": [{"$ref": reference}]}}


def arguments(found):
    [operation] = found.lock.operations
    return {each.name: each for each in operation.inputs}


def test_names(compiled):
    long = "get" + "Thing" * 20
    ids = ["listURLs", "repos/get-HTTPStatus", "list_urls", "catalog", None, long, long + "2"]
    found = compiled({f"/a{n}/{{id}}": {"get": {"operationId": id}} for n, id in enumerate(ids)})
    *names, first, second = [each.name for each in found.lock.operations]
    assert names == ["list_urls", "repos_get_http_status", "list_urls_2", "catalog_2", "get_a4_id"]
    assert first != second and len("demo" + first) <= 57 and first.startswith("get_thing")


def test_yaml_is_read_as_version_1_2():
    text = (
        b"a: &a {200: NO, on: 12:30, d: 2020-01-01, z: 010}\nb: {<<: *a, z: '1', n: 1.5, t: True}"
    )
    first = {"200": "NO", "on": "12:30", "d": "2020-01-01", "z": "010"}
    assert parse(text, "f") == {"a": first, "b": first | {"z": "1", "n": 1.5, "t": True}}


@pytest.mark.parametrize("dump", [json.dumps, yaml.safe_dump])
@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_file_saved_on_windows(tmp_path, dump, encoding):
    text = dump(described({"/a": {"get": {"summary": "Año"}}}), indent=2).replace("\n", "\r\n")
    (tmp_path / "spec").write_bytes(text.encode(encoding))
    assert read(tmp_path / "spec").lock.operations[0].title == "Año"


ALIASES = "a0: &a0 [1]\n" + "".join(f"a{n + 1}: &a{n + 1} [*a{n}, *a{n}]\n" for n in range(60))


@pytest.mark.parametrize(
    ("content", "words"),
    [
        (ALIASES, "aliases"),
        ("[" * 500_000, "nested too deeply"),
        ("a:\n" + "- " * 500_000, "nested too deeply"),
        ("a: &a [*a]", "neither JSON nor YAML"),
        ("a: [", "neither JSON nor YAML"),
        ("<html></html>", "does not say"),
        ("", "does not say"),
        ("openapi: 3.1.0\nservers: [url: '//[']", "cannot be used"),
        ("openapi: 3.1.0\nwebhooks: {}", "no operation"),
    ],
    ids=range(9),
)
def test_an_unusable_file_is_refused_quickly(tmp_path, content, words):
    (tmp_path / "spec").write_text(content)
    began = time.process_time()
    with pytest.raises(Failure, match=words):
        read(tmp_path / "spec")
    assert time.process_time() - began < 2


def test_a_faulty_operation_is_named_and_the_rest_are_kept(compiled):
    found = compiled(
        {
            "/good": {"get": {"responses": {"200": {"$ref": "#/never/needed"}}}},
            "/dangling": posting({"properties": {"a": {"$ref": "#/nowhere"}}}),
            "/loop": using("#/loop"),
            "/nameless": {"get": {"parameters": [{"in": "query"}]}},
            "/a/../b": {"get": {}},
            "/text": {"get": "soon"},
        },
        loop={"$ref": "#/loop"},
    )
    assert [each.name for each in found.lock.operations] == ["get_good"]
    assert {address: fault.key for address, fault in found.faults.items()} == {
        "POST /dangling": "bad_reference",
        "GET /loop": "bad_reference",
        "GET /nameless": "bad_parameter",
        "GET /a/../b": "bad_path",
        "GET /text": "bad_operation",
    }


def test_a_reference_stays_in_the_folder(tmp_path):
    parameter = {"name": "q", "in": "query"}
    outside = write(tmp_path / "outside.json", parameter)
    write(tmp_path / "api/parts/a.json", {"p": {"$ref": "../b.json"}})
    write(tmp_path / "api/b.json", parameter)
    (tmp_path / "api/link.json").symlink_to(outside)
    with mock_api() as server:
        leaving = [
            "../outside.json",
            "%2e%2e/outside.json",
            "link.json",
            outside.as_uri(),
            server.url,
        ]
        paths = {f"/{n}": using(each) for n, each in enumerate(["parts/a.json#/p", *leaving])}
        found = read(write(tmp_path / "api/spec.json", described(paths)))
    assert list(arguments(found)) == ["q"] and server.seen == []
    assert [fault.key for fault in found.faults.values()] == ["outside"] * len(leaving)


def test_a_reference_stays_in_the_origin(tmp_path):
    local = write(tmp_path / "local.json", {"name": "q", "in": "query"})
    with mock_api() as server, mock_api() as other:
        references = ["part.json", "moved.json", f"{other.url}/a.json", local.as_uri()]
        paths = {f"/{n}": using(each) for n, each in enumerate(references)}
        spec = described(paths, servers=[{"url": "/v2"}])
        server.expect(
            Reply(spec), Reply(local.read_bytes()), Reply(b"", 302, {"Location": other.url})
        )
        found = read(f"{server.url}/docs/spec.json")
    assert list(arguments(found)) == ["q"] and other.seen == []
    assert [fault.key for fault in found.faults.values()] == ["outside"] * 3
    assert found.service["base_url"] == f"{server.url}/v2"


def test_swagger_2(tmp_path):
    parameters = [
        {"name": "tags", "in": "query", "type": "array", "items": TEXT},
        {
            "name": "token",
            "in": "formData",
            "type": "string",
            "description": "Authentication token",
        },
        {"name": "photo", "in": "formData", "type": "file", "required": True},
    ]
    spec = {"swagger": "2.0", "host": "pets.invalid", "basePath": "/v2"}
    spec["securityDefinitions"] = {"o": {"type": "oauth2", "flow": "application", "tokenUrl": "/t"}}
    spec["paths"] = {"/a": {"post": {"parameters": parameters}}}
    found = read(write(tmp_path / "spec.json", spec))
    styles = {name: (each.style, each.explode) for name, each in arguments(found).items()}
    assert styles == {"tags": ("form", False), "photo": ("file", False)}
    assert found.service["base_url"] == "https://pets.invalid/v2"
    assert found.service["schemes"]["o"]["token_url"] == "/t"


def test_two_keys_that_are_needed_together_get_a_setting_each(compiled):
    schemes = {name: {"type": "apiKey", "in": "header", "name": name} for name in ("key", "appId")}
    more = {"components": {"securitySchemes": schemes}, "security": [dict.fromkeys(schemes, [])]}
    names = [each["name"] for each in compiled({"/a": {"get": {}}}, **more).answer["settings"]]
    assert names == ["API_TOKEN", "API_TOKEN_APP_ID"]


def test_a_body_of_parts_and_variants_offers_every_property(compiled):
    base = {"properties": {"id": {"readOnly": True}, "name": TEXT}, "required": ["id", "name"]}
    cat, dog = ({"properties": {key: TEXT}, "required": [key]} for key in ("purr", "bark"))
    found = arguments(compiled({"/a": posting({"allOf": [base, {"oneOf": [cat, dog]}]})}))
    required = {name: each.required for name, each in found.items()}
    assert required == {"purr": False, "bark": False, "name": True}


def test_a_schema_that_holds_itself_many_times_stays_small(compiled):
    node = {"properties": {f"p{n}": {"$ref": "#/node"} for n in range(50)}}
    found = compiled({"/a": posting({"$ref": "#/node"})}, node=node)
    assert len(arguments(found)) == 50 and len(found.lock.text()) < 16_000


WORDS = st.sampled_from(['"""', "\\", "'", '"', "${a}", "{{ a }}", "\n", "\u2028", "*/", "class"])
ANY_TEXT = st.lists(WORDS | st.text(max_size=8), max_size=4).map("".join)
SCHEMAS = st.recursive(
    st.fixed_dictionaries(
        {},
        optional={
            "type": st.sampled_from(
                ["string", "integer", "number", "boolean", ["string", "null"], 7]
            ),
            "enum": st.lists(ANY_TEXT | st.integers() | st.none(), max_size=3),
            "description": ANY_TEXT,
            "default": ANY_TEXT,
        },
    ),
    lambda inner: st.one_of(
        st.fixed_dictionaries({"items": inner}),
        st.fixed_dictionaries({"properties": st.dictionaries(ANY_TEXT, inner, max_size=3)}),
        st.dictionaries(st.sampled_from(["oneOf", "allOf"]), st.lists(inner, max_size=3)),
    ),
    max_leaves=8,
)


@settings(max_examples=100, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(schema=SCHEMAS)
def test_any_schema_gives_a_valid_one_and_code_that_only_declares(compiled, schema):
    [operation] = compiled({"/a": posting({"properties": {"a": schema}})}).lock.operations
    Draft202012Validator(operation.inputs[0].schema).validate(example.arguments(operation)["a"])
    code = Tool(operation).python
    tree = ast.parse("\n".join([*code.declarations, f"def f(\n{code.parameters}\n): pass"]))
    assert {node.func.id for node in ast.walk(tree) if isinstance(node, ast.Call)} <= {"Field"}


def shop(count):
    paths = {f"/r{n}": {"get": {"operationId": f"r{n}", "tags": [f"T{n}"]}} for n in range(count)}
    return paths | {"/w": {"post": {"operationId": "w"}}}


@pytest.mark.parametrize(
    ("count", "wanted", "files", "catalog"),
    [
        (40, Selection(), 40, 0),
        (41, Selection(), 0, 41),
        (40, Selection(writes=True), 0, 41),
        (41, Selection(exclude=["r0"]), 40, 0),
        (3, Selection(catalog=True), 0, 3),
        (3, Selection(include=["tag:t1"]), 1, 0),
        (3, Selection(include=["*"]), 3, 0),
        (3, Selection(include=["w"]), 1, 0),
        (3, Selection(include=["r1", "w"], exclude=["r2", "w"], catalog=True), 1, 1),
    ],
)
def test_what_goes_where(compiled, count, wanted, files, catalog):
    placed = revision.choose(compiled(shop(count)), wanted, T).lock.placed
    assert (len(placed.files), len(placed.catalog)) == (files, catalog)


def test_a_pattern_that_matches_nothing_is_an_error(compiled):
    with pytest.raises(Failure, match="No operation matches r_1") as caught:
        revision.choose(compiled(shop(3)), Selection(exclude=["r_1"]), T)
    assert "r1" in caught.value.remedy
