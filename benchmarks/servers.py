"""How many HTTP calls generated servers answer."""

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

from wire import argv_of
from workbench import HEADER, Row, Workbench, row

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
HEADERS = {
    "Content-Type": "application/json",
    "Accept": "application/json, text/event-stream",
    "MCP-Protocol-Version": "2026-07-28",
    "Mcp-Method": "tools/call",
    "Mcp-Name": "count_words",
}
META = {
    "io.modelcontextprotocol/protocolVersion": "2026-07-28",
    "io.modelcontextprotocol/clientCapabilities": {},
}
PARAMS = {"name": "count_words", "arguments": {"text": "one two three"}, "_meta": META}
BODY = json.dumps({"jsonrpc": "2.0", "id": 1, "method": "tools/call", "params": PARAMS})
# Counts only the answers that hold the right result.
WRK = f"""
wrk.method = "POST"; wrk.body = [[{BODY}]]; right = 0; local threads = {{}}
function setup(thread) table.insert(threads, thread) end
function response(status, headers, body) if body:find('"words":3') then right = right + 1 end end
function done(summary) print("rate " .. threads[1]:get("right") / summary.duration * 1e6) end
"""


def http(bench: Workbench) -> Iterator[Row]:
    script = bench.work / "call.lua"
    script.write_text(WRK)

    def rate(url: str) -> float:
        headers = [f"--header={name}: {value}" for name, value in HEADERS.items()]
        report = bench.run("wrk", "-t1", "-c8", "-d3s", "-s", script, *headers, url)
        return float(re.findall(r"rate ([\d.]+)", report)[0])

    def race(*servers: tuple[list[str | Path], int]) -> list[float]:
        with ExitStack() as stack:
            urls = [stack.enter_context(_serving(bench, *server)) for server in servers]
            return bench.race(*(partial(rate, url) for url in urls), rounds=5)

    def ours(language: str, tools: int) -> tuple[list[str | Path], int]:
        project = bench.project("--language", language, "--transport", "http")
        return argv_of(bench.with_tools(project, tools)), _free_port()

    yield HEADER
    for tools in (1, 50):
        fastmcp: list[str | Path] = [bench.fastmcp.with_name("python"), "-c", FASTMCP, str(tools)]
        mine, theirs = race(ours("python", tools), (fastmcp, _free_port()))
        yield row(f"Python, tools: {tools}", mine, "fastmcp", theirs, "≥ 2", "/s")
        port = _free_port()
        xmcp: list[str | Path] = ["node", bench.xmcp_project(port, tools) / "dist/http.js"]
        mine, theirs = race(ours("typescript", tools), (xmcp, port))
        yield row(f"TypeScript, tools: {tools}", mine, "xmcp", theirs, "≥ 2", "/s")


def _free_port() -> int:
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return int(listener.getsockname()[1])


@contextmanager
def _serving(bench: Workbench, argv: list[str | Path], port: int) -> Iterator[str]:
    url, quiet = f"http://127.0.0.1:{port}/mcp", subprocess.DEVNULL
    env = bench.env | {"MCP_PORT": str(port)}
    with subprocess.Popen(argv, env=env, stdout=quiet, stderr=quiet) as process:
        try:
            for _ in range(300):
                with socket.socket() as attempt:
                    if attempt.connect_ex(("127.0.0.1", port)) == 0:
                        break
                time.sleep(0.1)
            opener = urllib.request.build_opener(urllib.request.ProxyHandler({}))
            with opener.open(urllib.request.Request(url, BODY.encode(), HEADERS)) as answer:
                assert b'"words":3' in answer.read()
            yield url
        finally:
            process.kill()
