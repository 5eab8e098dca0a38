"""`mcp-new dev`, with the official client and real saves."""

import asyncio

import pytest
from mcp.types import ElicitResult

from mcp_new import toolchains
from mcp_new.probe.targets import free_port
from support import MODERN
from support.dev import said, until
from support.edits import edit

# Each pair of a language, a transport and an era is in both of these.
HALF = [
    ("python", "stdio", MODERN),
    ("python", "http", "legacy"),
    ("typescript", "stdio", "legacy"),
    ("typescript", "http", MODERN),
]
OTHER_HALF = [(lang, way, MODERN if era == "legacy" else "legacy") for lang, way, era in HALF]


async def names(client):
    return [tool.name for tool in (await client.list_tools()).tools]


@pytest.mark.parametrize(("language", "transport", "era"), HALF)
async def test_a_day_of_edits(trial, transport, era):
    async with trial.connect(transport, era) as client:
        assert client.server_capabilities.tools.list_changed
        assert await said(client) == "v1"
        listed = await names(client)
        for old, new in [("v1", "v2"), ("v2", "v3")]:  # The same size, and with no pause.
            trial.save(f'"{old}"', f'"{new}"')
            assert await said(client) == new

        trial.save('"v3"', '"v4" )')
        broken = await client.call_tool("version")
        assert broken.is_error and trial.place('"v4"') in broken.content[0].text
        assert await names(client) == listed
        trial.save('"v4" )', '"v4"')
        assert await said(client) == "v4"

        assert "status 7" in await said(client, "crash")
        assert await said(client) == "v4"

        client.told.clear()
        (trial.project.root / ".env").write_text("FLAVOUR=mint\n")
        assert await said(client) == "v4 mint"
        trial.add_tool("fresh")
        await until(lambda: client.told)  # No request prompts this reload.
        assert "fresh" in await names(client)
        assert client.told == ["tools"]


@pytest.mark.parametrize(("language", "transport", "era"), OTHER_HALF)
async def test_a_broken_first_start_and_calls_in_flight(trial, transport, era, tmp_path):
    async def save_then_answer(context, params):
        trial.save('"v2"', '"v3"')
        assert await said(client) == "v3"
        return ElicitResult(action="accept", content={"sure": True})

    trial.save('"v1"', "no_such_name")
    async with trial.connect(transport, era, elicitation_callback=save_then_answer) as client:
        [error] = (await client.list_tools()).tools
        assert "no_such_name" in error.description
        assert trial.place("no_such_name") in await said(client)
        trial.save("no_such_name", '"v1"')
        await until(lambda: "tools" in client.told)
        assert "version" in await names(client)

        runs = tmp_path / "runs"
        slow = asyncio.create_task(said(client, "slow", file=str(runs)))
        await until(runs.exists)
        trial.save('"v1"', '"v2"')
        assert await said(client) == "v2"
        assert runs.read_text() == "run\n"
        runs.unlink()
        assert await slow == "v1"

        assert await said(client, "ask") == "v2 accept"
        assert not runs.exists()


HOLDS = {
    ("python", "port"): ("    yield", "    port = socket.create_server(('127.0.0.1', {0}))\n"),
    ("python", "lock"): (
        "    yield",
        "    fcntl.flock(lock := open('lock', 'w'), fcntl.LOCK_EX)\n",
    ),
    ("typescript", "port"): (
        "  return {}",
        "  await once(createServer().listen({0}, '127.0.0.1'), 'listening');\n",
    ),
}
IMPORTS = {
    "python": "import fcntl, socket\n",
    "typescript": 'import { once } from "node:events";\nimport { createServer } from "node:net";\n',
}


@pytest.mark.parametrize(
    ("language", "held", "transport"),
    [("python", "port", "http"), ("python", "lock", "stdio"), ("typescript", "port", "stdio")],
)
async def test_a_lifespan_that_holds_something(trial, language, held, transport, tmp_path):
    lifespan = trial.project.source_dir / f"lifespan{trial.file.suffix}"
    before, line = HOLDS[language, held]
    edit(lifespan, before, line.format(free_port()) + before)
    lifespan.write_text(IMPORTS[language] + lifespan.read_text())
    async with trial.connect(transport) as client:
        assert await said(client) == "v1"
        trial.save('"v1"', '"v2"')
        assert await said(client) == "v2"
        assert "ERROR" not in trial.log.read_text("utf-8")  # The idle server had gone first.

        runs = tmp_path / "runs"
        slow = asyncio.create_task(said(client, "slow", file=str(runs)))
        await until(runs.exists)
        trial.save('"v2"', '"v3"')
        new = asyncio.create_task(said(client))
        if held == "port":
            await until(lambda: "Waiting for the calls" in trial.log.read_text("utf-8"))
        else:
            await asyncio.wait([new], timeout=1.5)
        assert not new.done()
        runs.unlink()
        assert await asyncio.gather(slow, new) == ["v2", "v3"]


async def test_a_new_dependency(trial):
    manifest = toolchains.of(trial.project).manifest
    async with trial.connect() as client:
        if trial.is_python:
            trial.save('VERSION = "v1"', "import iniconfig\nVERSION = iniconfig.__name__")
            assert trial.place("import iniconfig") in await said(client)
            edit(manifest, "\ndependencies = [", '\ndependencies = ["iniconfig",')
        else:
            trial.save('const VERSION = "v1"', 'import VERSION from "iniconfig"')
            assert trial.place("import VERSION") in await said(client)
            package = trial.project.root / "node_modules/iniconfig"  # As `npm install` leaves it.
            package.mkdir()
            (package / "package.json").write_text("{}")
            (package / "index.js").write_text('module.exports = "iniconfig";')
            edit(manifest, '"dependencies": {', '"dependencies": { "iniconfig": "*",')
        assert await said(client) == "iniconfig"


@pytest.mark.parametrize("language", ["python"])
async def test_a_start_that_hangs_and_a_server_that_writes_beside_its_code(trial):
    async with trial.connect() as client:
        trial.save('VERSION = "v1"', 'print("stuck")\nwhile True: os.sched_yield()')
        await until(lambda: "stuck" in trial.log.read_text("utf-8"))
        writes = (
            'Path(__file__).with_name("state.json").write_text("{}")\nVERSION = str(os.getpid())'
        )
        trial.save("while True: os.sched_yield()", writes)
        first = await said(client)
        assert first.isdigit() and await said(client) == first


@pytest.mark.parametrize("language", ["python"])
async def test_a_burst_of_saves_to_a_data_file_and_a_cancelled_call(trial, tmp_path):
    data, runs = trial.file.with_suffix(".txt"), tmp_path / "runs"
    data.write_text("0")
    trial.save('"v1"', 'Path(__file__).with_suffix(".txt").read_text()')
    async with trial.connect() as client:
        slow = asyncio.create_task(said(client, "slow", file=str(runs)))
        await until(runs.exists)
        for number in range(1, 31):
            data.write_text(str(number))
            await asyncio.sleep(0.04)
        assert await said(client) == "30"
        slow.cancel()
        await until(lambda: 'tool="slow" outcome=cancelled' in trial.log.read_text("utf-8"))
        await until(lambda: len(trial.processes()) == 3)  # The proxy, the server and a spare.
        assert runs.read_text() == "run\n"


@pytest.mark.parametrize("language", ["typescript"])
async def test_the_projects_own_build_is_what_runs(trial):
    async with trial.connect() as client:
        trial.save('"v1"', "STAMP")
        define = 'bundle: true, define: { STAMP: "42" },'
        edit(trial.project.root / "build.mjs", "bundle: true,", define)
        assert await said(client) == "42"
        assert not toolchains.of(trial.project).is_stale()
        trial.file.with_stem("forgotten").write_text("export const register = () => {};")
        assert "forgotten.ts is never loaded" in await said(client)
