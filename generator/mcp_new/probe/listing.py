"""What a project's server offers, by name."""

import tempfile
from contextlib import AsyncExitStack
from dataclasses import dataclass
from typing import IO, TextIO, cast

import anyio
import httpx2
from mcp import Client, StdioServerParameters
from mcp.client.stdio import stdio_client
from mcp.client.streamable_http import streamable_http_client

from ..project import Project
from .targets import START_SECONDS, Command, Target, running


@dataclass(frozen=True)
class Served:
    tools: list[str]
    resources: list[str]  # URI templates, then URIs.
    prompts: list[str]


def served(project: Project) -> Served:
    """Start the project's server and ask it. Raises `Failure`, with its log, if that fails."""
    with running(project) as target, tempfile.TemporaryFile("w+", errors="replace") as log:
        try:
            return anyio.run(_ask, target, log)
        except Exception as error:
            log.seek(0)
            output = log.read().strip()[-2000:] or repr(error)
            raise project.messages("probe").failure("no_start", output=output) from None


async def _ask(target: Target, log: IO[str]) -> Served:
    with anyio.fail_after(START_SECONDS):
        async with AsyncExitStack() as stack:
            if isinstance(target, Command):
                program, *args = target.argv
                process = StdioServerParameters(
                    command=program, args=args, env=dict(target.env), cwd=target.cwd
                )
                client = Client(stdio_client(process, cast(TextIO, log)))
            else:
                http = httpx2.AsyncClient(headers=dict(target.headers), trust_env=False)
                await stack.enter_async_context(http)
                client = Client(streamable_http_client(target.url, http_client=http))
            await stack.enter_async_context(client)
            offers, found = client.server_capabilities, Served([], [], [])
            if offers.tools:
                found.tools.extend(tool.name for tool in (await client.list_tools()).tools)
            if offers.resources:
                templates = (await client.list_resource_templates()).resource_templates
                found.resources.extend(template.uri_template for template in templates)
                found.resources.extend(r.uri for r in (await client.list_resources()).resources)
            if offers.prompts:
                found.prompts.extend(p.name for p in (await client.list_prompts()).prompts)
            return found
