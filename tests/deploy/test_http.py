"""One server with no auth of its own."""

import re
import signal
import time
from concurrent.futures import ThreadPoolExecutor

import anyio
import httpx2
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from mcp import MCPError

from support import MODERN
from support.deploy import (
    agree,
    answer,
    connect,
    message,
    post,
    refusal,
    send,
    serving,
    text,
    trial_project,
)

JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.sampled_from(["", "2.0", "tools/call", "ping"]),
    lambda inner: (
        st.lists(inner, max_size=2)
        | st.dictionaries(
            st.sampled_from(["jsonrpc", "id", "method", "params", "name", "_meta", "capabilities"]),
            inner,
        )
    ),
    max_leaves=8,
)


@pytest.fixture(scope="module")
def project(language):
    return trial_project(language)


@pytest.fixture(scope="module")
def server(project):
    names = {"MCP_ALLOWED_HOSTS": "https://MCP.example.com/, other.test:8443"}
    names["MCP_SERVICE_NAMES"] = "server,demo.*.svc.cluster.local"
    with serving(project, MCP_AUTH_BY_PROXY="true", **names) as running:
        yield running


async def test_serves_the_official_client(server, era):
    async with connect(server.url, era) as client:
        assert (client.protocol_version == MODERN) == (era == MODERN)
        assert "count_words" in [tool.name for tool in (await client.list_tools()).tools]
        result = await client.call_tool("count_words", {"text": "one two"})
        assert result.structured_content == {"words": 2, "characters": 7}
        assert (await client.call_tool("count_words", {"text": []})).is_error


async def test_a_confirmation_is_asked_and_answered(server, era):
    async with connect(server.url, era, elicitation_callback=agree) as client:
        assert (await client.call_tool("erase")).content[0].text == "erased"


def test_a_client_that_cannot_be_asked_is_told_so(server, language, era):
    said = answer(post(server.url, era, tool="erase", arguments={}))
    if language == "typescript" and era == MODERN:  # The SDK names what the client lacks.
        assert said["error"]["code"] == -32021 and "elicitation" in str(said["error"]["data"])
    else:
        assert said["result"]["isError"] is True
        assert re.search("cannot ask|elicit", said["result"]["content"][0]["text"])


@pytest.mark.parametrize("how", ["crash", "raise", "unsendable"])
async def test_one_bad_call_leaves_it_running(server, era, how):
    async with connect(server.url, era) as client:
        try:
            result = await client.call_tool("misbehave", {"how": how})
            assert result.is_error and "private detail" not in str(result)
        except MCPError as error:
            assert error.code == -32603
        assert not (await client.call_tool("count_words", {"text": "x"})).is_error


def test_an_unknown_tool_is_named(server, era):
    assert "nonesuch" in post(server.url, era, tool="nonesuch").text


def test_a_typescript_tool_can_use_another_ones_handle(era):
    with serving(trial_project("typescript")) as server:
        response = post(server.url, era, tool="misbehave", arguments={"how": "sibling"})
        assert text(response) == "Who calls"


@pytest.mark.parametrize(
    ("headers", "status"),
    [
        ({"Host": "localhost"}, 200),
        ({"Host": "mcp.example.com"}, 200),
        ({"Host": "Other.test:1", "Origin": "https://mcp.example.com"}, 200),
        ({"Origin": "http://localhost:6274"}, 200),
        ({"Mcp-Session-Id": "from-another-replica"}, 200),
        ({"Host": "proxy.test"}, 421),
        ({"Host": "localhost.proxy.test"}, 421),
        ({"Origin": "https://page.test"}, 403),
        ({"Origin": "null"}, 403),
        ({"Accept": "*/*"}, 200),
        ({"X-Forwarded-For": "192.0.2.1"}, 200),
        ({"Host": "server:8000"}, 200),
        ({"Host": "demo.default.svc.cluster.local"}, 200),
        ({"Host": "demo.a.b.svc.cluster.local"}, 421),
        ({"Host": "other.default.svc.cluster.local"}, 421),
    ],
    ids=str,
)
def test_both_languages_give_the_same_status(server, era, headers, status):
    assert post(server.url, era, headers).status_code == status


def test_a_body_that_is_not_declared_as_json_is_refused(server, language, era):
    status = {"python": 400, "typescript": 415}[language]  # As each SDK answers.
    assert post(server.url, era, {"Content-Type": "text/plain"}).status_code == status


def test_a_trailing_slash_is_served(server, era):
    assert answer(post(f"{server.url}/", era))["result"]["structuredContent"]["words"] == 2


def test_a_number_in_quotes_is_a_number_and_text_stays_text(server, era):
    assert text(post(server.url, era, tool="slow", arguments={"seconds": "0"})).isdecimal()
    assert answer(post(server.url, era, tool="slow", arguments={"seconds": "x"}))["result"][
        "isError"
    ]
    counted = answer(post(server.url, era, arguments={"text": "5"}))
    assert counted["result"]["structuredContent"] == {"words": 1, "characters": 1}


def test_with_no_auth_it_serves_this_computer_only(project):
    with serving(project, MCP_SERVICE_NAMES="server") as server:
        assert post(server.url).status_code == 200
        assert post(server.url, headers={"Host": "server"}).status_code == 421
        for header in ("X-Forwarded-For", "X-Forwarded-Host", "Forwarded"):  # As tunnels add.
            refused = post(server.url, headers={header: "public.test"})
            assert refused.status_code == 403 and "MCP_AUTH_BY_PROXY" in refused.text


def test_a_refused_host_is_logged_with_its_remedy(server):
    post(server.url, headers={"Host": "public.test"})
    assert any("public.test" in x and "MCP_ALLOWED_HOSTS" in x for x in server.log.splitlines())


def test_other_paths_and_methods(server):
    health = send("GET", f"{server.origin}/health", headers={"Host": "10.1.2.3:8000"})
    assert health.json() == {"status": "ok"}
    assert send("GET", server.url).status_code == 405
    assert send("GET", f"{server.origin}/other").status_code == 404


def test_bad_and_oversized_bodies_are_refused(server, era):
    megabyte = b" " * 2**20
    assert post(server.url, era, content=b"{").status_code == 400
    assert post(server.url, era, content=b"").status_code == 400
    assert post(server.url, era, content=megabyte * 5).status_code == 413
    assert post(server.url, era, content=iter([megabyte] * 5)).status_code == 413
    assert post(server.url, era, arguments={"text": "a" * 3 * 2**20}).status_code == 200


@settings(max_examples=40)
@given(body=JSON, era=st.sampled_from([MODERN, "legacy"]))
def test_no_body_gets_a_500(server, body, era):
    assert send("POST", server.url, headers=message(era)[0], json=body).status_code < 500


def test_a_busy_port_is_named(project, server):
    said = refusal(project, MCP_PORT=server.port)
    assert str(server.port) in said and "MCP_PORT" in said


@pytest.mark.parametrize(
    ("name", "value", "remedy"),
    [
        ("MCP_PORT", "eighty", "65535"),
        ("MCP_ALLOWED_HOSTS", "*", "a.example.com"),
        ("MCP_ALLOWED_HOSTS", "x.example.com", "MCP_AUTH_BY_PROXY"),
        ("MCP_HOST", "0.0.0.0", "MCP_AUTH_BY_PROXY"),
        ("MCP_HOST", "::", "MCP_AUTH_BY_PROXY"),
    ],
)
def test_a_bad_setting_is_named(project, name, value, remedy):
    said = refusal(project, **{name: value})
    assert name in said and remedy in said


def test_checks_names_when_a_proxy_lets_it_leave_loopback(project):
    with serving(project, MCP_HOST="0.0.0.0", MCP_AUTH_BY_PROXY="true") as server:
        assert post(server.url).status_code == 200
        assert post(server.url, headers={"Host": "proxy.test"}).status_code == 421
        assert post(server.url, headers={"Origin": "https://page.test"}).status_code == 403


async def test_sigterm_finishes_calls_and_ends_idle_streams(project):
    headers, body = message()
    body["method"] = headers["Mcp-Method"] = "subscriptions/listen"
    body["params"] = {"_meta": body["params"]["_meta"], "notifications": {"toolsListChanged": True}}
    started, results = anyio.Semaphore(0), []

    async def call(client):
        async def progress(*_):
            started.release()

        results.append(await client.call_tool("slow", {"seconds": 2}, progress_callback=progress))

    with serving(project) as server, ThreadPoolExecutor() as threads:
        async with (
            connect(server.url) as modern,
            connect(server.url, "legacy") as legacy,
            connect(server.url, "legacy", elicitation_callback=agree) as in_session,
        ):
            await modern.list_tools(), await legacy.list_tools(), await in_session.list_tools()
            with httpx2.stream("POST", server.url, headers=headers, json=body, timeout=60) as feed:
                assert feed.headers["content-type"].startswith("text/event-stream")
                rest = threads.submit(feed.read)
                async with anyio.create_task_group() as calls:
                    for client in (modern, legacy, in_session):
                        calls.start_soon(call, client)
                    for _ in range(3):
                        await started.acquire()
                    server.process.send_signal(signal.SIGTERM)
                    signalled = time.monotonic()
                assert b"acknowledged" in rest.result()
            assert server.process.wait(60) == 0
        assert time.monotonic() - signalled < 24, "it waited for the streams until its deadline"
        assert [result.is_error for result in results] == [False] * 3
        assert "ERROR" not in server.log and "Traceback" not in server.log
