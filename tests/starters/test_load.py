"""The starters under load: abandoned work stops, and memory stays under the limit that we ship."""

import json
import time
from contextlib import ExitStack, closing
from http.client import HTTPConnection

import psutil
import pytest

from support import install, is_gone, render, wait_until
from support.deploy import answer, message, post, send, serving
from support.edits import edit

CLIENTS = 200
SETTLED = 2.1  # Seconds. A newer note is read on each search.


@pytest.fixture(scope="module")
def vault(tmp_path_factory):
    root = tmp_path_factory.mktemp("vault")
    for number in range(10_000):
        (root / str(number // 100)).mkdir(exist_ok=True)
        (root / str(number // 100) / f"{number}.md").write_text("some words")
    time.sleep(SETTLED)
    return root


def begin(service, tool, **arguments):
    """A call whose client leaves when this is closed."""
    headers, body = message(tool=tool, arguments=arguments)
    connection = HTTPConnection("127.0.0.1", service.port)
    connection.request("POST", "/mcp", json.dumps(body), headers)
    return closing(connection)


def total(service, query):
    reply = post(service.url, tool="search_notes", arguments={"query": query})
    return answer(reply)["result"]["structuredContent"]["total"]


def work(server):
    """Seconds of processor time, which a busy machine does not stretch as it does the clock's."""
    return sum(psutil.Process(server.process.pid).cpu_times()[:2])


def drops_abandoned_searches(project, vault, meanwhile):
    with serving(project, NOTES_DIR=vault) as service:
        assert total(service, "words") == 10_000
        start = work(service)
        assert [total(service, "words") for _ in range(3)] == [10_000] * 3
        all_of_them, start = (work(service) - start) / 3 * CLIENTS, work(service)
        with ExitStack() as stack:
            for _ in range(CLIENTS):
                stack.enter_context(begin(service, "search_notes", query="words"))
            meanwhile(service)
        assert total(service, "words") == 10_000
        assert work(service) - start < all_of_them / 3
        assert "ERROR" not in service.log


def test_drops_the_searches_of_clients_that_left(shared_project, language, vault):
    """They leave once /health answers, so it must not wait for their searches."""
    project = shared_project(language=language, starter="notes", transport="http")
    drops_abandoned_searches(
        project, vault, lambda it: send("GET", f"{it.origin}/health").raise_for_status()
    )


def test_drops_them_in_a_tool_that_searches_with_no_pause(tmp_path, vault):
    project = render(tmp_path / "notes", language="typescript", transport="http")
    edit(project.source_dir / "tools/search_notes.ts", "searchInTurns", "search")
    drops_abandoned_searches(install(project), vault, lambda _: time.sleep(0.3))


def test_drops_the_searches_that_are_cancelled_over_stdio(serve, language, vault):
    server = serve(language, "notes", NOTES_DIR=vault)
    server.call("search_notes", query="words")
    start = work(server)
    for _ in range(3):
        server.call("search_notes", query="words")
    all_of_them, start = (work(server) - start) / 3 * CLIENTS, work(server)
    calls = [server.begin("search_notes", query="words") for _ in range(CLIENTS)]
    time.sleep(0.3)
    for call in calls:
        call.cancel()
    assert server.call("search_notes", query="words")["total"] == 10_000
    assert work(server) - start < all_of_them / 3


def test_searches_more_notes_than_fit_in_memory(shared_project, language, tmp_path):
    (tmp_path / "0.md").write_text("word " + "x" * 1_000_000)
    for number in range(1, 550):
        (tmp_path / f"{number}.md").hardlink_to(tmp_path / "0.md")
    time.sleep(SETTLED)
    project = shared_project(language=language, starter="notes", transport="http")
    with serving(project, NOTES_DIR=tmp_path) as service:
        assert total(service, "word") == 550
        assert psutil.Process(service.process.pid).memory_info().rss < 512 * 2**20


def test_stops_the_queries_of_clients_that_left(shared_project, node_for, language):
    node_for(language, "database")
    project = shared_project(language=language, starter="database", transport="http")
    endless = "WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i FROM n) SELECT count(*) FROM n"
    with serving(project, DATABASE_TIMEOUT=600) as service:
        server = psutil.Process(service.process.pid)
        with ExitStack() as stack:
            for _ in range(12):
                stack.enter_context(begin(service, "query", sql=endless))
            wait_until(lambda: len(server.children()) == 8)
        wait_until(lambda: all(map(is_gone, server.children())))
        reply = post(service.url, tool="query", arguments={"sql": "SELECT 1"})
        assert reply.json()["result"]["structuredContent"]["rows"] == [[1]]
