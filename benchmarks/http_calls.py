"""How many HTTP calls generated servers answer, in both eras of the protocol."""

import json
import re
import socket
import subprocess
import time
import urllib.request
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from functools import partial
from pathlib import Path

from wire import HELLO, LEGACY, META, MODERN, argv_of
from workbench import HEADER, Row, Workbench, row

from mcp_new.probe.targets import free_port

FASTMCP = """
import os, sys
from fastmcp import FastMCP
server = FastMCP("demo")
async def count_words(text: str) -> dict[str, int]:
    return {"words": len(text.split()), "characters": len(text)}
for number in range(int(sys.argv[1])):
    server.tool(count_words, name=f"count_{number or 'words'}")
server.run(transport="http", host="127.0.0.1", port=int(os.environ["MCP_PORT"]))
"""
HEADERS = {"Content-Type": "application/json", "Accept": "application/json, text/event-stream"}
CALL = {"name": "count_words", "arguments": {"text": "one two three"}}
# Each call has an id of its own, as a session needs. Only answers with the right result count.
WRK = """
right = 0; local id = 0; local threads = {{}}
function setup(thread) table.insert(threads, thread) end
function request() id = id + 1; return wrk.format("POST", nil, nil, string.format([[{}]], id)) end
function response(status, headers, body) if body:find('"words":3') then right = right + 1 end end
function done(summary) print("rate " .. threads[1]:get("right") / summary.duration * 1e6) end
"""

Server = tuple[list[str | Path], int]  # Its command and its port.


def calls(bench: Workbench) -> Iterator[Row]:
    def ours(language: str, tools: int) -> Server:
        project = bench.project("--language", language.lower(), "--transport", "http")
        return argv_of(bench.with_tools(project, tools)), free_port()

    def fastmcp(tools: int) -> Server:
        return [bench.fastmcp.with_name("python"), "-c", FASTMCP, str(tools)], free_port()

    def xmcp(tools: int) -> Server:
        port = free_port()
        return ["node", bench.xmcp_project(port, tools) / "dist/http.js"], port

    yield HEADER
    for language, peer in [("Python", fastmcp), ("TypeScript", xmcp)]:
        for tools in (1, 50):
            with ExitStack() as stack:
                servers = (ours(language, tools), peer(tools))
                urls = [stack.enter_context(_serving(bench, *server)) for server in servers]
                for era in (MODERN, LEGACY):
                    mine, theirs = bench.race(*(partial(_rate, bench, url, era) for url in urls))
                    measure = f"{language}, {era}, tools: {tools}"
                    yield row(measure, mine, peer.__name__, theirs, "≥ 2", "/s")


def _rate(bench: Workbench, url: str, era: str) -> float:
    headers = HEADERS | {"MCP-Protocol-Version": era}
    if era == MODERN:
        headers |= {"Mcp-Method": "tools/call", "Mcp-Name": "count_words"}
    else:
        headers |= _post(url, headers, method="initialize", id=0, params=HELLO)
        _post(url, headers, method="notifications/initialized")
    params = CALL | {"_meta": META} if era == MODERN else CALL
    script = bench.work / "call.lua"
    body = {"jsonrpc": "2.0", "id": "%d", "method": "tools/call", "params": params}
    script.write_text(WRK.format(json.dumps(body)))
    options = [f"--header={name}: {value}" for name, value in headers.items()]
    report = bench.run("wrk", "-t1", "-c8", "-d2s", "-s", script, *options, url)
    rate = float(re.findall(r"rate ([\d.]+)", report)[0])
    assert rate, f"No right answer from {url} in {era}"
    return rate


def _post(url: str, headers: dict[str, str], **message: object) -> dict[str, str]:
    """Gives the header of the session, if the server opened one."""
    body = json.dumps({"jsonrpc": "2.0", **message}).encode()
    opener = urllib.request.build_opener(urllib.request.ProxyHandler({}))
    with opener.open(urllib.request.Request(url, body, headers)) as answer:
        answer.read()
        session = answer.headers["Mcp-Session-Id"]
    return {"Mcp-Session-Id": session} if session else {}


@contextmanager
def _serving(bench: Workbench, argv: list[str | Path], port: int) -> Iterator[str]:
    env, quiet = bench.env | {"MCP_PORT": str(port)}, subprocess.DEVNULL
    with subprocess.Popen(argv, env=env, stdout=quiet, stderr=quiet) as process:
        try:
            while process.poll() is None:
                with socket.socket() as attempt:
                    if attempt.connect_ex(("127.0.0.1", port)) == 0:
                        break
                time.sleep(0.1)
            yield f"http://127.0.0.1:{port}/mcp"
        finally:
            process.kill()
