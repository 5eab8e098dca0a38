"""Work stops when its client cancels or leaves, and sessions neither pile up nor strand anyone."""

import httpx2
import psutil
import pytest

from mcp_new.probe.targets import free_port
from support import MODERN, wait_until
from support.deploy import (
    answer,
    busy,
    connect,
    message,
    post,
    send,
    serving,
    trial_project,
)

HELLO = {
    "jsonrpc": "2.0",
    "id": 0,
    "method": "initialize",
    "params": {
        "protocolVersion": "2025-11-25",
        "capabilities": {"elicitation": {}},
        "clientInfo": {"name": "test", "version": "0"},
    },
}
HEADERS = message("legacy")[0]


@pytest.fixture(scope="module")
def server(language):
    with serving(trial_project(language)) as running:
        yield running


def session(server):
    """The headers of a new 2025-era session."""
    opened = send("POST", server.url, headers=HEADERS, json=HELLO)
    headers = HEADERS | {"Mcp-Session-Id": opened.headers["mcp-session-id"]}
    ready = {"jsonrpc": "2.0", "method": "notifications/initialized"}
    assert send("POST", server.url, headers=headers, json=ready).status_code == 202
    return headers


def endless_call(server, era, headers):
    usual, body = message(era, "slow", {"seconds": 3600}, _meta={"progressToken": 1})
    return httpx2.stream("POST", server.url, headers=usual | headers, json=body, timeout=30)


@pytest.mark.parametrize("client", ["modern", "in a session", "without a session"])
def test_a_call_stops_when_its_client_hangs_up(server, client):
    headers = session(server) if client == "in a session" else {}
    logged = server.log.count("outcome=cancelled")
    with endless_call(server, MODERN if client == "modern" else "legacy", headers):
        wait_until(lambda: busy(server) == 1)
    wait_until(lambda: busy(server) == 0)
    wait_until(lambda: server.log.count("outcome=cancelled") == logged + 1)
    assert "ERROR" not in server.log


def test_a_2025_client_can_cancel_a_call(server):
    headers = session(server)
    cancel = {"jsonrpc": "2.0", "method": "notifications/cancelled", "params": {"requestId": 1}}
    with endless_call(server, "legacy", headers) as stream:
        wait_until(lambda: busy(server) == 1)
        assert send("POST", server.url, headers=headers, json=cancel).status_code == 202
        assert b'"result"' not in stream.read()  # The stream ends.
        wait_until(lambda: busy(server) == 0)


@pytest.mark.parametrize(
    "reply", [{"result": {"content": {"method": "card"}}}, {"error": {"code": 1, "message": "no"}}]
)
def test_an_answer_for_another_replica_is_sent_on(server, reply):
    headers, body = HEADERS | {"Mcp-Session-Id": "elsewhere"}, {"jsonrpc": "2.0", "id": 1} | reply
    assert send("POST", server.url, headers=headers, json=body).status_code == 307


async def test_a_client_outlives_a_restart(language, era):
    project, port = trial_project(language), free_port()
    with serving(project, MCP_PORT=port) as before:
        async with connect(before.url, era) as client:
            assert not (await client.call_tool("busy")).is_error
            before.process.kill()
            before.process.wait()
            with serving(project, MCP_PORT=port):
                assert not (await client.call_tool("busy")).is_error


def test_idle_sessions_are_limited_and_newcomers_are_still_served(language):
    with serving(trial_project(language)) as server, httpx2.Client(verify=False) as http:
        for _ in range(1100):
            assert http.post(server.url, headers=HEADERS, json=HELLO).status_code == 200
        assert answer(post(server.url, "legacy"))["result"]["structuredContent"]["words"] == 2
        assert psutil.Process(server.process.pid).memory_info().rss < 256 * 2**20
