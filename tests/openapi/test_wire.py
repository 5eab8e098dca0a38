"""The bytes that each kind of argument becomes, and what the model gets of each kind of answer."""

import base64
import json
from email import message_from_bytes

import pytest

from support import cli, own_checks
from support.apis import Reply, text_of

PNG = b"\x89PNG\r\n\x1a\n" + bytes(range(256))
ABC = ["a", "b,", "c"]


@pytest.mark.parametrize(
    ("name", "arguments", "target"),
    [
        ("get_cover", {"id": "a/b"}, "/books/a%2Fb/cover"),
        ("get_cover", {"id": "a b ñ"}, "/books/a%20b%20%C3%B1/cover"),
        ("get_cover", {"id": "a?b#c"}, "/books/a%3Fb%23c/cover"),
        ("get_cover", {"id": "%2e%2e"}, "/books/%252e%252e/cover"),
        ("get_cover", {"id": "null"}, "/books/null/cover"),
        ("path_list", {"ids": ABC}, "/shelves/a,b%2C,c"),
        ("path_styles", {"a": ["x", "y"], "b": ["x", "y"], "c": "d/e"}, "/styled/.x.y/;b=x,y/d/e"),
        ("near", {"city": "a&b"}, "/near?city=a%26b&v=2"),
        ("find", {"each": ABC}, "/find?each=a&each=b%2C&each=c"),
        ("find", {"commas": ABC}, "/find?commas=a,b%2C,c"),
        ("find", {"pipes": ABC}, "/find?pipes=a%7Cb%2C%7Cc"),
        ("find", {"spaces": ABC}, "/find?spaces=a%20b%2C%20c"),
        ("find", {"deep": {"x": 1, "y": 2}}, "/find?deep%5Bx%5D=1&deep%5By%5D=2"),
        ("find", {"spread": {"x": 1, "y": 2}}, "/find?x=1&y=2"),
        ("find", {"on": False, "n": 0}, "/find?on=false&n=0"),
        ("find", {"page_size": 5}, "/find?page%5Bsize%5D=5"),
        ("find", {"filter": {"x": 1}}, "/find?filter=%7B%22x%22%3A1%7D"),
    ],
)
def test_target(call, api, name, arguments, target):
    seen = api.expect()
    assert not call(name, arguments).is_error
    assert [(each.method, each.target) for each in seen] == [("GET", f"/v1{target}")]


@pytest.mark.parametrize(
    ("name", "arguments", "culprit"),
    [
        ("get_cover", {"id": ".."}, "id"),
        ("get_cover", {"id": "."}, "id"),
        ("get_cover", {"id": ""}, "id"),
        ("get_cover", {"id": "a/../b"}, "id"),
        ("path_styles", {"a": ["."], "b": ["x"], "c": "d"}, "a"),
        ("path_styles", {"a": ["x"], "b": ["x"], "c": "d/../../e"}, "c"),
        ("get_cover", {}, "id"),
        ("find", {"n": "many"}, "n"),
        ("find", {"eahc": ["a"]}, "eahc"),
        ("find", {"X-Trace-Id": "a\r\nX-Other: b"}, "X-Trace-Id"),
        ("upload", {"file": "data:image/png;base64,???"}, "file"),
    ],
)
def test_refused_before_anything_is_sent(call, api, name, arguments, culprit):
    seen = api.expect()
    result = call(name, arguments)
    assert result.is_error and culprit in text_of(result)
    assert seen == []


def test_headers_and_cookies(call, api):
    seen = api.expect()
    call("find", {"X-Trace-Id": "t1", "theme": "a; b=c"})
    assert seen[0].headers["x-trace-id"] == "t1"
    assert seen[0].headers["cookie"] == "theme=a%3B%20b%3Dc"


@pytest.mark.parametrize(
    ("name", "arguments", "body"),
    [
        ("put_book", {"body_id": "new"}, {"id": "new"}),
        ("put_book", {}, {}),
        ("patch_book", {"from": "ñ", "meta": {"tags": ["a"]}}, None),
        ("patch_book", {"due": None}, None),
        ("patch_book", {"due": "null", "from": '{"a": 1}'}, None),
        ("patch_book", {"meta": {"Shelf-Mark": None, "unlisted": [1.5]}}, None),
    ],
)
def test_json_body_has_just_what_was_given(call, api, name, arguments, body):
    seen = api.expect()
    assert not call(name, {"id": "old", **arguments}).is_error
    assert (seen[0].target, seen[0].headers["content-type"]) == (
        "/v1/books/old",
        "application/json",
    )
    assert json.loads(seen[0].body) == (arguments if body is None else body)


def test_a_large_integer_is_sent_exactly(call, api, language):
    seen, serial = api.expect(), 2**53 + 1
    call("put_book", {"id": "a", "serial": serial if language == "python" else str(serial)})
    assert json.loads(seen[0].body) == {"serial": serial}


@pytest.mark.parametrize(
    ("name", "arguments", "body"),
    [
        ("patch_book", {"id": "a"}, b""),
        ("post_tags", {"body": ["a", "b"]}, b'["a","b"]'),
        ("post_form", {"name": "a b&c", "on": True}, b"name=a%20b%26c&on=true"),
        (
            "post_form",
            {"notes": {"k": "v"}, "lines": [{"price": "p"}]},
            b"notes%5Bk%5D=v&lines%5B0%5D%5Bprice%5D=p",
        ),
        ("put_bytes", {"body": "data:image/png;base64," + base64.b64encode(PNG).decode()}, PNG),
    ],
)
def test_body(call, api, name, arguments, body):
    seen = api.expect()
    assert not call(name, arguments).is_error
    assert seen[0].body == body


@pytest.mark.parametrize(
    ("given", "name", "content"),
    [
        (__file__, "file", __file__.encode()),
        ("data:image/png;name=a.png;base64," + base64.b64encode(PNG).decode(), "a.png", PNG),
    ],
    ids=["a path is only text", "data URL"],
)
def test_upload(call, api, given, name, content):
    seen = api.expect()
    call("upload", {"note": "n", "file": given})
    head = f"Content-Type: {seen[0].headers['content-type']}\r\n\r\n".encode()
    parts = message_from_bytes(head + seen[0].body).get_payload()
    found = [(part.get_filename(), part.get_payload(decode=True)) for part in parts]
    assert found == [(None, b"n"), (name, content)]


@pytest.mark.parametrize(
    ("reply", "words"),
    [
        (Reply(b"", 204), ["204"]),
        (Reply(b"a,b\n1,2", headers={"Content-Type": "text/csv"}), ["a,b\n1,2"]),
        (Reply(b"\xf1", headers={"Content-Type": "text/plain; charset=iso-8859-1"}), ["ñ"]),
        (Reply({"id": "seven", "name": None}), ['{"id":"seven","name":null}']),
        (Reply({"id": 2**53 + 1}), ["9007199254740993"]),
        (Reply([], headers={"Link": '</a?p=1>; rel="prev", </a?p=3>; rel="next"'}), ["p=3"]),
        (Reply({"detail": "name is taken"}, 422), ["422", "name is taken"]),
        (Reply({"error": "slow"}, 429, {"Retry-After": "37"}), ["429", "Retry-After: 37", "slow"]),
    ],
)
def test_answer(call, api, reply, words):
    seen = api.expect(reply)
    result = call("reply", {})
    assert bool(result.is_error) == (reply.status >= 400)
    assert all(word in text_of(result) for word in words), text_of(result)
    assert len(seen) == 1


def test_an_image_stays_an_image(call, api):
    api.expect(Reply(PNG, headers={"Content-Type": "image/png"}))
    [image] = call("reply", {}).content
    assert (image.mime_type, base64.b64decode(image.data)) == ("image/png", PNG)


def test_five_megabytes_are_cut_between_items(call, api):
    items = [{"id": number, "text": "é" * 160} for number in range(5000)]
    api.expect(Reply({"items": items, "cursor": "more"}))
    data, notice = (part.text for part in call("reply", {}).content)
    kept = json.loads(data)
    assert 45_000 < len((data + notice).encode()) <= 50_000
    assert kept == {"items": items[: len(kept["items"])], "cursor": "more"}
    assert f"{len(kept['items'])} " in notice and " 5000 " in notice


@pytest.mark.parametrize("form", ["files", "catalog"])
def test_the_project_passes_its_checks(wire_project, language, form):
    project = wire_project(language, form)
    own_checks(project)
    assert json.loads(cli("check", "--json", cwd=project.root).stdout)["findings"] == []
