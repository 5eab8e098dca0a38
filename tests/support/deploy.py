"""Generated servers as real HTTP processes on loopback, and ways to call them."""

import json
import os
import subprocess
import tempfile
import time
from contextlib import asynccontextmanager, contextmanager
from dataclasses import dataclass
from pathlib import Path

import httpx2
from mcp import Client, StdioServerParameters
from mcp.client.streamable_http import streamable_http_client
from mcp.types import ElicitResult

from mcp_new import project as projects
from mcp_new import toolchains
from mcp_new.probe.targets import free_port
from support import MODERN, REPOSITORY, install, render, run
from support.edits import tool_file, write_tool
from support.loopback import accepts
from support.once import once

TOOLS = REPOSITORY / "tests/deploy/tools"


def trial_project(language, auth="none"):
    """A shared, installed HTTP project with the tools of tests/deploy/tools. Do not change it."""

    def make(folder):
        project = render(folder / "demo", language=language, transport="http", auth=auth)
        for name in ["trials", "purge"] if auth == "oauth" else ["trials"]:
            write_tool(project, name, (TOOLS / tool_file(project, name).name).read_bytes())
        install(project)

    return projects.load(once(["trials", language, auth], make) / "demo")


@dataclass
class Service:
    process: subprocess.Popen
    port: int
    output: Path

    @property
    def origin(self):
        return f"http://127.0.0.1:{self.port}"

    @property
    def url(self):
        return f"{self.origin}/mcp"

    @property
    def log(self):
        return self.output.read_text("utf-8", "replace")


@contextmanager
def listening(argv, port, env=None, cwd=None):
    """Start a program, wait until it listens on `port`, and stop it afterwards."""
    with tempfile.TemporaryDirectory() as scratch, Path(scratch, "log").open("wb") as log:
        process = subprocess.Popen(
            [str(word) for word in argv],
            env=os.environ | {name: str(value) for name, value in (env or {}).items()},
            cwd=cwd or scratch,
            stdin=subprocess.DEVNULL,
            stdout=log,
            stderr=log,
        )
        service = Service(process, port, Path(log.name))
        try:
            deadline = time.monotonic() + 90
            while not accepts(port):
                assert process.poll() is None and time.monotonic() < deadline, service.log
                time.sleep(0.02)
            yield service
        finally:
            process.terminate()
            try:
                process.wait(10)
            except subprocess.TimeoutExpired:
                process.kill()
                process.wait()


def serving(project, **settings):
    port = settings.setdefault("MCP_PORT", free_port())
    return listening(toolchains.of(project).server_argv(), port, settings)


def refusal(project, **settings):
    """What a server says when it will not start."""
    argv = toolchains.of(project).server_argv()
    said = run(*argv, env={"MCP_PORT": free_port()} | settings, status=1, timeout=60).stderr
    assert "Traceback" not in said and "    at " not in said, said
    return said


def bearer(token):
    return {"Authorization": f"Bearer {token}"} if token else {}


@asynccontextmanager
async def connect(url, era=MODERN, token=None, **options):
    """The official client."""
    async with httpx2.AsyncClient(headers=bearer(token), timeout=60, verify=False) as http:
        transport = streamable_http_client(url, http_client=http)
        async with Client(transport, mode=era, read_timeout_seconds=30, **options) as client:
            yield client


async def agree(context, params):
    return ElicitResult(action="accept", content={"ok": True})


def message(era=MODERN, tool="count_words", arguments=None, capabilities=None, **params):
    """The headers and body of a raw tools/call."""
    arguments = {"text": "one two"} if arguments is None else arguments
    params |= {"name": tool, "arguments": arguments}
    headers = {"Accept": "application/json, text/event-stream", "Content-Type": "application/json"}
    if era == MODERN:
        headers |= {"MCP-Protocol-Version": era, "Mcp-Method": "tools/call", "Mcp-Name": tool}
        params["_meta"] = params.get("_meta", {}) | {
            "io.modelcontextprotocol/protocolVersion": era,
            "io.modelcontextprotocol/clientCapabilities": capabilities or {},
        }
    else:
        headers["MCP-Protocol-Version"] = "2025-11-25"
    return headers, {"jsonrpc": "2.0", "id": 1, "method": "tools/call", "params": params}


def send(method, url, **options):
    return httpx2.request(method, url, timeout=60, verify=False, **options)  # No TLS to set up.


def post(url, era=MODERN, headers=None, content=None, **call):
    usual, body = message(era, **call)
    payload = {"json": body} if content is None else {"content": content}
    return send("POST", url, headers=usual | (headers or {}), **payload)


def answer(response):
    """The JSON-RPC response, whether it came as JSON or as the last event of a stream."""
    events = [line[5:] for line in response.text.splitlines() if line.startswith("data:")]
    return json.loads(events[-1]) if events else response.json()


def text(response):
    return answer(response)["result"]["content"][0]["text"]


def busy(server):
    """How many calls of the `slow` tool are running."""
    return int(text(post(server.url, tool="busy", arguments={})))


async def call_over_stdio(argv, tool, arguments, env=None, cwd=None, view=""):
    """The structured result of one call to any command, which must serve the app's `view` too."""
    program, *args = map(str, argv)
    server = StdioServerParameters(
        command=program, args=args, env=os.environ | (env or {}), cwd=cwd
    )
    async with Client(server, mode="legacy", read_timeout_seconds=240) as client:
        result = await client.call_tool(tool, arguments)
        if view:
            assert "ui/initialize" in (await client.read_resource(view)).contents[0].text
    assert not result.is_error, result
    return json.dumps(result.structured_content)
