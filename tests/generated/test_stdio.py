"""Nothing that a component does can corrupt stdio, kill the server or leak an exception."""

import json
import re
import signal
import subprocess

import pytest
from mcp import MCPError

from mcp_new import toolchains
from support import connect, install, render
from support.edits import write_tool

PYTHON = """
import atexit, os, subprocess, sys, threading, time
from mcp.server.mcpserver.exceptions import ToolError

def noise():
    print("line"); print("no newline", end=""); sys.stdout.buffer.write(b"bytes")
    sys.__stdout__.write("original"); os.write(1, b"descriptor")
    subprocess.run([sys.executable, "-c", "print('child', end='')"])

def chatter():
    while True:
        print("thread", end="", flush=True); time.sleep(0.0005)

noise(); atexit.register(noise); threading.Thread(target=chatter, daemon=True).start()

def misbehave(how: str) -> str:
    if how == "print": noise()
    if how == "raise": raise ValueError("secret")
    if how == "exit": sys.exit("secret")
    if how == "unsendable": return "\\udcff"
    if how == "unsendable error": raise ToolError("\\udcff")
    if how == "later": threading.Thread(target=lambda: 1 / 0).start()
    return "ok"

def broken() -> str:
    raise ValueError("secret")

def register(server):
    server.add_tool(misbehave); server.resource("bad://one")(broken); server.prompt()(broken)
"""
TYPESCRIPT = """
import { execFileSync, spawn } from "node:child_process";
import { writeFileSync, writeSync } from "node:fs";
import { stdout } from "node:process";
import * as z from "zod";

const child = ["-e", "process.stdout.write('child')"];
function noise() {
  console.log("line"); console.table([1]);
  process.stdout.write("no newline"); stdout.write("named");
  writeSync(1, "descriptor"); writeFileSync(1, "file"); writeSync(process.stdout.fd, "fd");
  execFileSync(process.execPath, child, { stdio: "inherit" });
  spawn(process.execPath, child, { stdio: [0, "inherit", 1] });
}
noise(); process.on("exit", noise);
const broken = () => { throw new Error("secret"); };

export function register(server) {
  server.registerTool("misbehave", { inputSchema: z.object({ how: z.string() }) }, ({ how }) => {
    if (how === "print") noise();
    if (how === "raise") broken();
    if (how === "exit") throw "secret";
    if (how.startsWith("unsendable")) return { content: [], structuredContent: { n: 1n } };
    if (how === "later") { setTimeout(broken); Promise.reject(new Error("secret")); }
    return { content: [{ type: "text", text: "ok" }] };
  });
  server.registerResource("bad", "bad://one", {}, broken);
  server.registerPrompt("broken", {}, broken);
}
"""


@pytest.fixture(scope="module", params=["python", "typescript"])
def noisy(request, tmp_path_factory):
    project = render(tmp_path_factory.mktemp("noisy") / "demo", language=request.param)
    write_tool(project, "noisy", PYTHON if request.param == "python" else TYPESCRIPT)
    return install(project)


def start(project, log):
    argv = toolchains.of(project).server_argv()
    return subprocess.Popen(argv, stdin=subprocess.PIPE, stdout=subprocess.PIPE, stderr=log)


def call(process, number, how="print"):
    meta = {
        "io.modelcontextprotocol/protocolVersion": "2026-07-28",
        "io.modelcontextprotocol/clientCapabilities": {},
    }
    params = {"name": "misbehave", "arguments": {"how": how}, "_meta": meta}
    request = {"jsonrpc": "2.0", "id": number, "method": "tools/call", "params": params}
    process.stdin.write(json.dumps(request).encode() + b"\n")
    process.stdin.flush()
    return json.loads(process.stdout.readline())


def test_stdout_holds_only_the_protocol(noisy, tmp_path):
    with (tmp_path / "log").open("wb") as log, start(noisy, log) as process:
        assert [call(process, number)["id"] for number in (1, 2)] == [1, 2]
        assert process.communicate(timeout=60)[0] == b""
    logged = (tmp_path / "log").read_text()
    assert all(logged.count(word) >= 4 for word in ("no newline", "descriptor", "child"))


def test_the_log_names_the_line_that_raised(noisy, tmp_path):
    with (tmp_path / "log").open("wb") as log, start(noisy, log) as process:
        call(process, 1, "raise")
    [source] = (noisy.source_dir / "tools").glob("noisy.*")
    lines = source.read_text().splitlines()
    line = next(n for n, text in enumerate(lines, 1) if 'Error("secret")' in text)
    assert re.search(rf'{source.name}(:|", line ){line}\b', (tmp_path / "log").read_text())


def test_ctrl_c_stops_it_without_a_traceback(noisy, tmp_path):
    with (tmp_path / "log").open("wb") as log, start(noisy, log) as process:
        call(process, 1)
        process.send_signal(signal.SIGINT)
        process.wait(30)
    assert "Traceback" not in (tmp_path / "log").read_text()


async def test_a_bad_call_fails_alone_and_in_private(noisy, era):
    async with connect(noisy, era) as client:
        for how in ("raise", "exit", "unsendable", "unsendable error"):
            try:
                result = await client.call_tool("misbehave", {"how": how})
                assert result.is_error and "secret" not in repr(result)
            except MCPError as error:
                assert error.code == -32603 and "secret" not in repr(error.error)
        for request in (client.read_resource("bad://one"), client.get_prompt("broken")):
            with pytest.raises(MCPError) as caught:
                await request
            assert "secret" not in repr(caught.value.error)
        for how in ("later", "print", "print"):
            assert not (await client.call_tool("misbehave", {"how": how})).is_error
