"""Two replicas behind nginx: round-robin, with no sticky sessions and no retry of a POST."""

import signal
import tempfile
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from pathlib import Path

import httpx2
import pytest

from mcp_new.probe.targets import free_port
from support import MODERN, need, wait_until
from support.deploy import (
    agree,
    busy,
    connect,
    listening,
    message,
    post,
    serving,
    text,
    trial_project,
)

NGINX = """
daemon off; master_process off; pid nginx.pid; error_log stderr;
events {{}}
http {{
  access_log off;
  client_body_temp_path t; proxy_temp_path t; fastcgi_temp_path t; uwsgi_temp_path t;
  scgi_temp_path t;
  upstream replicas {{ server 127.0.0.1:{0}; server 127.0.0.1:{1}; }}
  server {{
    listen 127.0.0.1:{2};
    location / {{ proxy_pass http://replicas; proxy_set_header Host $host; }}
  }}
}}
"""


@contextmanager
def cluster(language):
    project, port, nginx = trial_project(language), free_port(), need("nginx")
    with (
        serving(project) as first,
        serving(project) as second,
        tempfile.TemporaryDirectory() as folder,
    ):
        Path(folder, "nginx.conf").write_text(NGINX.format(first.port, second.port, port))
        with listening([nginx, "-e", "stderr", "-p", folder, "-c", "nginx.conf"], port) as proxy:
            yield proxy, first, second


@pytest.fixture(scope="module")
def replicas(language):
    with cluster(language) as running:
        yield running


@pytest.mark.parametrize("asks", [{}, {"elicitation_callback": agree}], ids=["alone", "session"])
async def test_both_replicas_serve_one_client(replicas, era, asks):
    proxy, first, second = replicas
    async with connect(proxy.url, era, **asks) as client:
        results = [await client.call_tool("slow", {"seconds": 0}) for _ in range(6)]
    answered = {int(result.content[0].text) for result in results}
    assert answered == {first.process.pid, second.process.pid}


def test_progress_arrives_while_the_call_runs(replicas, era):
    headers, body = message(era, "slow", {"seconds": 3600}, _meta={"progressToken": 1})
    with httpx2.stream("POST", replicas[0].url, headers=headers, json=body, timeout=30) as stream:
        event = next(line for line in stream.iter_lines() if line.startswith("data:"))
    assert "notifications/progress" in event


def test_a_confirmation_finishes_on_the_other_replica(replicas):
    _, first, second = replicas
    call = {"tool": "erase", "arguments": {}, "capabilities": {"elicitation": {"form": {}}}}
    asked = post(first.url, **call).json()["result"]
    yes = {"action": "accept", "content": {"ok": True}}
    call["inputResponses"] = dict.fromkeys(asked["inputRequests"], yes)
    call |= {key: asked[key] for key in asked if key == "requestState"}
    assert text(post(second.url, **call)) == "erased"


async def test_an_older_client_is_asked_or_told_no_but_never_left_waiting(replicas):
    questions, outcomes = [], []

    async def count_and_agree(context, params):
        questions.append(params)
        return await agree(context, params)

    async with connect(replicas[0].url, "legacy", elicitation_callback=count_and_agree) as client:
        for turn in range(6):
            if turn == 3:
                await client.call_tool("whoami")  # Shifts which replica is next.
            outcomes.append((await client.call_tool("erase")).is_error)
    assert outcomes.count(False) == len(questions) > 0


def test_stopping_a_replica_finishes_its_calls_and_the_other_takes_over(language):
    def call(url, era, seconds):
        return post(url, era, tool="slow", arguments={"seconds": seconds})

    with cluster(language) as (proxy, first, second), ThreadPoolExecutor(8) as threads:
        calls = [threads.submit(call, proxy.url, era, 3) for era in (MODERN, "legacy") * 4]
        wait_until(lambda: busy(first) + busy(second) == len(calls))
        first.process.send_signal(signal.SIGTERM)
        answered = {int(text(each.result())) for each in calls}
        assert answered == {first.process.pid, second.process.pid}
        assert first.process.wait(60) == 0
        after = {int(text(call(proxy.url, MODERN, 0))) for _ in range(4)}
        assert after == {second.process.pid}
