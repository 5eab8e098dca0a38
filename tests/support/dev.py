"""A project to edit while `mcp-new dev` serves it, and a client that notes what it is told."""

import os
import subprocess
from contextlib import AsyncExitStack, asynccontextmanager, contextmanager

import anyio
import httpx2
import psutil
from mcp import Client, StdioServerParameters
from mcp.client.stdio import stdio_client
from mcp.client.streamable_http import streamable_http_client

from mcp_new import dev
from mcp_new.probe.targets import free_port
from support import MODERN, REPOSITORY, wait_until
from support.edits import edit, tool_file, write_tool
from support.loopback import accepts

TOKEN = "a-token-for-these-tests-0123456789abcdef"


class Trial:
    """The project, with the tools of tests/dev/trial."""

    def __init__(self, project):
        self.project = project
        self.is_python = project.language == "python"
        source = REPOSITORY / "tests/dev/trial" / tool_file(project, "trial").name
        self.file = write_tool(project, "trial", source.read_bytes())
        self.log = project.root.parent / "dev.log"

    def save(self, old, new):
        edit(self.file, old, new)

    def add_tool(self, name):
        if self.is_python:
            self.save("# MORE", f'server.add_tool(version, "{name}")\n    # MORE')
        else:
            self.save("// MORE", f'server.registerTool("{name}", {{}}, () => say("new"));\n// MORE')

    def place(self, text):
        """The line that holds `text`, as an error names it."""
        line = self.file.read_text("utf-8").partition(text)[0].count("\n") + 1
        return f'trial.py", line {line}' if self.is_python else f"trial.ts:{line}:"

    def processes(self):
        """All that run in the project's folder."""
        found = psutil.process_iter(["cwd", "status"])
        here = (each for each in found if each.info["cwd"] == str(self.project.root))
        return [each for each in here if each.info["status"] != psutil.STATUS_ZOMBIE]

    @contextmanager
    def over_http(self):
        port = free_port()
        env = os.environ | {"MCP_PORT": str(port), "MCP_TOKEN": TOKEN}
        argv, root = dev.argv(self.project), self.project.root
        with (
            self.log.open("w") as log,
            subprocess.Popen(argv, env=env, cwd=root, stderr=log) as self.proxy,
        ):
            try:
                wait_until(lambda: accepts(port), seconds=60)
                yield f"http://127.0.0.1:{port}/mcp"
            finally:
                self.proxy.terminate()

    @asynccontextmanager
    async def connect(self, transport="stdio", era=MODERN, **options):
        """The official client. Its `told` has each kind of list that it was told has changed."""
        told = []

        async def note(message):
            if getattr(message, "method", "").endswith("list_changed"):
                told.append(message.method.split("/")[1])

        async with AsyncExitStack() as stack:
            if transport == "http":
                url = stack.enter_context(self.over_http())
                http = httpx2.AsyncClient(headers={"Authorization": f"Bearer {TOKEN}"}, timeout=90)
                await stack.enter_async_context(http)
                wire = streamable_http_client(url, http_client=http)
            else:
                program, *args = dev.argv(self.project, "--stdio")
                server = StdioServerParameters(
                    command=program, args=args, env=dict(os.environ), cwd=self.project.root
                )
                wire = stdio_client(server, stack.enter_context(self.log.open("w")))
            mode = "legacy" if era == "legacy" else "auto"
            client = Client(
                wire, mode=mode, read_timeout_seconds=90, message_handler=note, **options
            )
            await stack.enter_async_context(client)
            assert (client.protocol_version == era) == (era != "legacy")
            if era != "legacy":
                wanted = {
                    f"{kind}_list_changed": True for kind in ("tools", "prompts", "resources")
                }
                await stack.enter_async_context(client.listen(**wanted))
            client.told = told
            yield client
        wait_until(lambda: not self.processes(), seconds=60)
        assert "mcp_new" not in self.log.read_text("utf-8").replace("mcp_new/dev/scripts", "")


async def said(client, tool="version", **arguments):
    return (await client.call_tool(tool, arguments)).content[0].text


async def until(condition):
    with anyio.fail_after(60):
        while not condition():
            await anyio.sleep(0.01)
