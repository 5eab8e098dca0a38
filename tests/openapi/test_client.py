"""Credentials, redirects and limits, and the catalog's own tools."""

import base64
import gzip
import itertools
import json
import time

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from support.apis import Reply, mock_api, text_of

TOKEN = "canary/token+1"


def basic(login):
    return "Basic " + base64.b64encode(login.encode()).decode()


def moved(url, status=302):
    return Reply(b"", status, {"Location": url})


@pytest.mark.parametrize(
    ("name", "header", "value"),
    [
        ("with_bearer", "authorization", f"Bearer {TOKEN}"),
        ("with_basic", "authorization", basic("ana:canary-password")),
        ("with_header", "x-key", TOKEN),
        ("reply", "authorization", None),
    ],
)
def test_credentials_follow_the_scheme(call, api, name, header, value):
    seen = api.expect()
    assert not call(name, {}).is_error
    assert seen[0].headers.get(header) == value


def test_client_credentials_sign_in_once_and_again_after_a_401(typed, api):
    grant = Reply({"access_token": "granted-token", "expires_in": 600})
    seen = api.expect(grant, Reply(), Reply({"echo": "granted-token"}, 401), grant, Reply({}, 401))
    results = [typed("with_client") for _ in range(3)]
    targets = ["/token", "/v1/auth/client", "/v1/auth/client", "/token", "/v1/auth/client"]
    assert [each.target for each in seen] == targets
    assert seen[0].headers["authorization"] == basic("client:canary-secret")
    assert seen[0].body == b"grant_type=client_credentials&scope=read"
    assert seen[1].headers["authorization"] == "Bearer granted-token"
    assert "granted-token" not in text_of(results[1]) and "API_CLIENT_ID" in text_of(results[1])


def test_a_credential_that_the_api_repeats_is_hidden(typed, api):
    link = {"Link": '</a?key=canary%2Ftoken%2B1&page=2>; rel="next"'}
    seen = api.expect(Reply(b'["canary/token+1", "canary\\/token+1"]', headers=link))
    text = text_of(typed("with_query"))
    assert seen[0].target == "/v1/auth/query?key=canary%2Ftoken%2B1"
    assert "canary" not in text and "page=2" in text


@pytest.mark.parametrize("name", ["with_bearer", "with_basic", "with_header", "with_query"])
def test_credentials_follow_a_redirect_only_within_the_origin(typed, api, name):
    with mock_api() as other:
        query = "?key=canary%2Ftoken%2B1" * (name == "with_query")
        seen = api.expect(moved("/v1/here"), moved(f"{other.url}/there{query}"))
        assert not typed(name).is_error
    assert seen[1].headers == seen[0].headers and seen[1].target == f"/v1/here{query}"
    assert other.seen[0].target.rstrip("?") == "/there"
    assert not other.seen[0].headers.keys() & {"authorization", "x-key", "cookie"}


def test_a_write_is_not_redirected_to_another_origin(typed, api):
    with mock_api() as other:
        api.expect(moved(other.url, 307))
        result = typed("post_tags", body=["a"])
    assert result.is_error and "307" in text_of(result) and other.seen == []


def test_a_write_follows_a_307_within_the_origin(typed, api):
    seen = api.expect(moved("/v1/upload/", 307))
    assert not typed("upload", note="n", file="hello").is_error
    assert (seen[1].method, seen[1].body) == ("POST", seen[0].body)


def test_a_loop_of_redirects_ends(typed, api):
    seen = api.expect(*[moved("/v1/again")] * 20)
    assert typed("reply").is_error and len(seen) == 6


def test_one_callers_cookie_does_not_reach_the_next(typed, api):
    seen = api.expect(Reply(headers={"Set-Cookie": "session=1"}))
    typed("reply"), typed("reply")
    assert "cookie" not in seen[1].headers


@pytest.mark.parametrize(
    ("reply", "words"), [(Reply(status=0), "may have"), (Reply({}, 503), "503")]
)
def test_a_write_is_never_retried(typed, api, reply, words):
    seen = api.expect(reply)
    result = typed("delete_book", id="a")
    assert result.is_error and words in text_of(result) and len(seen) == 1


@pytest.mark.parametrize("kind", ["endless", "zipped"])
def test_a_huge_answer_costs_bounded_memory(typed, wire_server, language, api, kind):
    process = wire_server(language, "files").process
    before = process.memory_info().rss
    if kind == "endless":
        api.expect(Reply(lambda: itertools.repeat(b"a line\n" * 10_000)))
    else:
        api.expect(
            Reply(gzip.compress(b"a line\n" * 40_000_000), headers={"Content-Encoding": "gzip"})
        )
    text = text_of(typed("reply"))
    assert text.startswith("a line\n") and "Cut" in text and len(text) <= 50_000
    assert process.memory_info().rss - before < 150_000_000


def test_an_endless_list_is_cut_between_items(typed, api):
    item = {"id": 2**60, "text": 'a, "b" ]' * 100}
    rows = (json.dumps(item) + ",").encode() * 100
    api.expect(Reply(lambda: itertools.chain([b'{"items": ['], itertools.repeat(rows))))
    data, notice = (part.text for part in typed("reply").content)
    items = json.loads(data)["items"]
    assert len(items) > 40 and items == [item] * len(items) and "Cut" in notice


@pytest.mark.parametrize("more", [0, 10**9], ids=["whole", "endless"])
def test_a_decimal_keeps_every_digit(typed, api, more):
    start = "[1.123456789012345678,12345678901234567890.10,1E+400"
    rest = itertools.repeat(b',"' + b"x" * 10_000 + b'"', more)
    api.expect(Reply(lambda: itertools.chain([start.encode()], rest, [b"]"])))
    assert typed("reply").content[0].text.startswith(start)


def test_endless_nesting_is_cut_as_text(typed, api):
    api.expect(Reply(lambda: itertools.repeat(b"[" * 10_000)))
    text = text_of(typed("reply"))
    assert text.startswith("[[[") and "Cut" in text


def test_an_answer_that_drips_times_out(typed, api):
    api.expect(Reply(lambda: (time.sleep(0.2) or b" " for _ in range(100))))
    result = typed("reply")
    assert result.is_error and "3 s" in text_of(result)


ROW = {"id": 2**60, "owner": {"name": "ana", "age": 3}, "labels": [{"id": 1}], "url": "u"}
PICKED = {"id": 2**60, "owner": {"name": "ana"}}


@pytest.mark.parametrize(
    ("whole", "picked"),
    [
        (ROW, PICKED),
        ([ROW], [PICKED]),
        ({"data": [ROW], "next": "c"}, {"data": [PICKED], "next": "c"}),
        ({"other": 1}, {"other": 1}),
    ],
)
def test_the_model_can_pick_fields(typed, api, whole, picked):
    api.expect(Reply(whole))
    assert json.loads(typed("reply", result_fields=["id", "owner.name"]).content[0].text) == picked


TEXTS = st.builds(lambda text, times: text * times, st.text(max_size=5), st.integers(0, 20_000))
DATA = st.recursive(
    TEXTS | st.integers(),
    lambda inner: st.lists(inner, max_size=4) | st.dictionaries(st.text("abc"), inner, max_size=4),
    max_leaves=8,
)


@settings(max_examples=40, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(data=DATA)
def test_any_json_stays_json_within_the_limit(typed, api, data):
    api.expect(Reply([data]))
    result = typed("reply")
    assert len(text_of(result).encode()) <= 50_000
    assert json.loads(result.content[0].text) == [data] or "Cut" in result.content[1].text


def test_annotations_follow_the_method(wire_server, language):
    tools = {tool.name: tool for tool in wire_server(language, "files").ask("list_tools").tools}
    hints = {name: tool.annotations for name, tool in tools.items()}
    assert hints["find"].read_only_hint and hints["post_tags"].read_only_hint is False
    assert hints["delete_book"].destructive_hint and hints["delete_book"].idempotent_hint
    assert list(tools["with_header"].input_schema["properties"]) == ["result_fields"]


def test_the_catalog_is_small_searchable_and_keeps_reads_apart(wire_server, language, api):
    server, seen = wire_server(language, "catalog"), api.expect()
    listing = server.ask("list_tools")
    assert len(listing.model_dump_json(by_alias=True, exclude_none=True).encode()) <= 4000
    found = json.loads(
        text_of(server.ask("call_tool", "search_operations", {"query": "remove books"}))
    )
    assert found["operations"][0]["name"] == "delete_book"
    described = text_of(server.ask("call_tool", "describe_operation", {"name": "delete_book"}))
    assert json.loads(described)["arguments"]["required"] == ["id"]
    refusal = server.error("call_read_operation", name="delete_book", arguments={"id": "a"})
    assert "call_write_operation" in refusal and seen == []
