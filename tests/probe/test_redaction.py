"""What counts as a secret, and what stays readable."""

import json
import string
import time
from urllib.parse import quote

import pytest
from hypothesis import given
from hypothesis import strategies as st

from mcp_new.redaction import Mask, is_secret, reviewable_words, shown_url, shown_words

SHELL = {
    "PWD": "/",
    "DB_PASS": "postgres",
    "USE_AUTH": "true",
    "MODEL": "claude-3-5-sonnet-20241022",
}
SHELL |= {"MCP_AUTH_ISSUER": "https://login.example.com/realms/shop", "LANG": "es_ES.UTF-8"}


@pytest.mark.parametrize(
    "line",
    [
        '  File "/home/ana/notes/src/notes/tools/search.py", line 12, in search',
        "    return sorted(names, key=len)",
        "KeyError: 'API_KEY'",
        "ERROR Some settings are missing missing=API_KEY,DB_PASS",
        "Set MCP_AUTH_BY_PROXY=true, or run: mcp-new update --set auth=token",
        "Send a bearer token. Basic authentication is off, and --token is required.",
        "Cannot reach https://login.example.com/realms/shop/keys?format=json",
        "postgresql is up, max_tokens=4096 KEY_FILE=/etc/key.pem model=claude-3-5-sonnet-20241022",
        "npm error 404 @modelcontextprotocol/server-postgres@0.6.2, sk-learn-utils",
    ],
)
def test_ordinary_text_stays(line):
    assert Mask(SHELL, argv=["npx", "-y", "@scope/server-postgres@0.6.2"]).text(line) == line


@pytest.mark.parametrize(
    ("line", "shown"),
    [
        ("login as postgres failed", "login as *** failed"),
        ("postgres://ana:p%40s/s#1@db:5432/shop", "postgres://ana:***@db:5432/shop"),
        ("https://0123abcd@sentry.example/1", "https://***@sentry.example/1"),
        ("GET /x?page=2&api_key=abc&q=a", "GET /x?page=2&api_key=***&q=a"),
        ("host=db password=swordfish user=ana", "host=db password=*** user=ana"),
        ("{'Authorization': 'Bearer abc.123'}", "{'Authorization': 'Bearer ***'}"),
        ('{"clientSecret": "abc", "id": "x"}', '{"clientSecret": "***", "id": "x"}'),
        ("started with --api-key abc123 --port 80", "started with --api-key *** --port 80"),
        ("bad key ghp_0123456789abcdef.", "bad key ***."),
    ],
)
def test_a_log_loses_what_has_the_form_of_a_secret(line, shown):
    assert Mask(SHELL).text(line) == shown


def test_a_result_loses_only_what_is_surely_a_secret():
    page = "9f8e7d6c5b4a39281706f5e4"
    mask = Mask(SHELL | {"PAGE_ID": page, "API_KEY": "hunter2"})
    result = {"text": f"postgres {page} password=example", "rows": [1, None, {"a": "hunter22"}]}
    assert mask.data(result) == result
    assert mask.data({"hunter2": ["is hunter2"]}) == {"***": ["is ***"]}
    assert mask.data(result, is_error=True)["text"] == "*** *** password=***"


@given(
    name=st.sampled_from(["API_KEY", "DB_PASS", "PG_DSN", "x-api-key", "GITHUB_TOKEN"]),
    tail=st.text(string.ascii_letters + string.digits + "!\"#%&'+/=@\\^_|~ñ", min_size=6),
    spell=st.sampled_from([str, repr, json.dumps, lambda text: quote(text, safe="")]),
)
def test_a_secret_is_hidden_however_it_is_spelled(name, tail, spell):
    secret = f"Zq7{tail}"
    for mask in (Mask({name: secret}), Mask(argv=["server", f"--{name}", secret])):
        assert "Zq7" not in mask.text(f"got {spell(secret)} here") + mask.data(spell(secret))


@pytest.mark.parametrize("name", ["DATABASE_URL", "PG_DSN", "DB"])
def test_a_database_url_is_a_secret_and_keeps_its_host(name):
    url = "postgres://ana:hunter%402@db/shop"
    assert is_secret(name, url)
    said = Mask({name: url}).text(f"{url} refuses hunter@2")
    assert said == "postgres://ana:***@db/shop refuses ***"


@pytest.mark.parametrize(
    ("url", "shown"),
    [
        ("http://127.0.0.1:8000/mcp", "http://127.0.0.1:8000/mcp"),
        (
            "https://ana:pw@x.example/api/v1/s/SECRET/sse?k=1#a",
            "https://x.example/api/v1/s/***/sse",
        ),
        ("https://real.example?@decoy.example/mcp", "https://real.example"),
    ],
)
def test_an_address_shows_its_real_host_and_no_key(url, shown):
    assert shown_url(url) == shown


def test_a_command_under_review_hides_keys_and_no_code():
    argv = ["serve", "--api-key", "abc", "TOKEN=abc"]
    assert shown_words(argv) == reviewable_words(argv) == ["serve", "--api-key", "***", "TOKEN=***"]
    code = ["sh", "--token", "a; b", "-c", "x://u:;run;@h token=a$HOME", "a1b2c3d4e5f6a7b8c9d0e1"]
    assert reviewable_words(code) == code


@pytest.mark.parametrize("unit", ["a", "a=", "a://", "sk-", "bearer ", "-", "a: '"])
def test_a_long_log_takes_no_time(unit):
    started = time.process_time()
    Mask(SHELL).text(unit * (2**16 // len(unit)))
    assert time.process_time() - started < 3
