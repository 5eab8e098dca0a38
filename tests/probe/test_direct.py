"""The direct connection gives what the SDK's client gives."""

import subprocess
import sys

import pytest

from mcp_new.probe.problem import Problem
from mcp_new.probe.session import Session
from mcp_new.probe.targets import Command
from support.probe import fake, tool

COUNTED = tool() | {"outputSchema": {"type": "object", "properties": {"n": {"type": "integer"}}}}
ROOTS = {"resultType": "input_required", "inputRequests": {"a": {"method": "roots/list"}}}
CHATTY = """
from typing import Annotated
from mcp.server import MCPServer
from mcp.server.mcpserver import Context, Elicit, Resolve
from pydantic import BaseModel

class Count(BaseModel):
    count: int

def first() -> Elicit[Count]:
    return Elicit("How many?", Count)

def second(one: Annotated[Count, Resolve(first)]) -> Elicit[Count]:
    return Elicit(f"And after {one.count}?", Count)

async def echo(two: Annotated[Count, Resolve(second)], context: Context) -> int:
    await context.report_progress(1, 2, "half of hunter2-hunter2")
    await context.log("info", "noted")
    return two.count

server = MCPServer("chatty")
server.add_tool(echo)
server.run()
"""


def outcomes(target, own):
    found = []
    with Session(target, own=own) as session:
        steps = [session.catalog, lambda: session.call_tool("echo", {"a": "ñ\n"})]
        steps += [lambda: session.get_prompt("p"), lambda: session.read_resource("x://y")]
        for step in steps:
            try:
                found.append(step())
            except Problem as problem:
                found.append((problem.kind, problem.code))
        return session.info, found


@pytest.mark.parametrize(
    "spec",
    [
        {},
        {"eras": ["legacy"]},
        {"tools": [tool(f"t{n}") for n in range(25)] + [tool()], "page": 10},
        {"prompts": [{"name": "p", "description": 5}]},
        {"crash_on": "tools/call"},
        {"results": {"tools/call": None, "prompts/get": {"messages": [{"role": "system"}]}}},
        {"results": {"tools/call": {"content": 1}, "resources/read": {"contents": [{}]}}},
        {"results": {"tools/call": ROOTS}},
        {"tools": [COUNTED]},
        *(
            {"tools": [COUNTED], "results": {"tools/call": {"content": []} | result}}
            for result in [{"structuredContent": {"n": n}} for n in (1, "1")] + [{"isError": True}]
        ),
    ],
)
def test_both_connections_agree(spec):
    assert outcomes(fake(**spec), own=True) == outcomes(fake(**spec), own=False)


@pytest.mark.parametrize(("spec", "kind"), [({"exit": 3}, "crashed"), ({"delay": 99}, "hung")])
def test_a_server_that_never_answers_is_a_problem(spec, kind):
    with pytest.raises(Problem) as caught, Session(fake(log="boom", **spec), own=True, timeout=2):
        pass
    assert (caught.value.kind, caught.value.log) == (kind, "boom")


def test_questions_progress_and_logs_arrive_without_secrets():
    asked, progress, log = [], [], []

    def elicit(question):
        asked.append(question["message"])
        return {"action": "accept", "content": {"count": len(asked)}}

    server = Command([sys.executable, "-c", CHATTY], fake().env | {"API_KEY": "hunter2-hunter2"})
    hooks = {"elicit": elicit, "on_progress": progress.append, "on_log": log.append}
    with Session(server, own=True, **hooks) as session:
        assert session.call_tool("echo")["structuredContent"] == {"result": 2}
    assert asked == ["How many?", "And after 1?"]
    assert [each.message for each in progress] == ["half of ***"]
    assert "INFO noted" in log


def test_calling_a_projects_tool_does_not_import_the_sdk(shared_project):
    argv = [sys.executable, "-X", "importtime", "-m", "mcp_new", "call", "count_words", "text=a b"]
    root = shared_project(language="typescript", starter="blank").root
    done = subprocess.run(argv, cwd=root, capture_output=True, text=True, check=True)
    assert '"words": 2' in done.stdout
    assert "mcp_types" in done.stderr and "mcp.client" not in done.stderr
