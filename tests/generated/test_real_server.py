"""What a real server needs: a lifespan, settings, folders of tools, and a log without secrets."""

import json
import re
import shutil
import signal
import subprocess
from contextlib import contextmanager
from pathlib import Path

import pytest
from mcp import MCPError

from mcp_new import toolchains
from support import connect, install, render, run
from support.deploy import post, serving, text
from support.edits import append, tool_file, write_tool

SHOP = Path(__file__).with_name("shop")
SETTINGS = [
    {"name": "SHOP_ACCESS", "description": "", "secret": True, "default": None},
    {"name": "SHOP_URL", "description": "", "secret": False, "default": None},
    {"name": "REGION", "description": "", "secret": False, "default": "eu"},
]
GIVEN = {"SHOP_ACCESS": "canary-declared", "SHOP_URL": "http://shop.test"}


@pytest.fixture(scope="module", params=["python", "typescript"])
def shop(request, tmp_path_factory):
    root = tmp_path_factory.mktemp("shop") / "demo"
    project = render(root, language=request.param, transport="http", settings=SETTINGS)
    shutil.copytree(SHOP / request.param, project.source_dir, dirs_exist_ok=True)
    if request.param == "typescript":
        append(tool_file(project, "index"), 'export * as admin_orders from "./admin/orders.ts";\n')
    return install(project)


@contextmanager
def with_file(project, name, content):
    """The project with one more file under tools/."""
    index = project.source_dir / "tools/index.ts"
    listed = index.read_text() if project.language == "typescript" else ""
    file = write_tool(project, name, content)
    toolchains.of(project).build()
    try:
        yield
    finally:
        file.unlink()
        if listed:
            index.write_text(listed)
        toolchains.of(project).build()


def start(project, status=0, **env):
    """The log of a stdio server whose client leaves at once."""
    argv = toolchains.of(project).server_argv()
    return run(*argv, env={"MCP_TRANSPORT": "stdio"} | env, status=status, timeout=60).stderr


def test_the_state_is_opened_once_shared_by_all_clients_and_closed_on_sigterm(shop):
    with serving(shop, **GIVEN) as server:
        eras = ["2026-07-28", "legacy"] * 2
        counts = [text(post(server.url, era, tool="count", arguments={})) for era in eras]
        assert counts == [f"{number} eu" for number in (1, 2, 3, 4)]
        server.process.send_signal(signal.SIGTERM)
        assert server.process.wait(60) == 0
        assert re.findall("shop (opened|closed)", server.log) == ["opened", "closed"]


def test_it_closes_and_exits_when_stdin_ends_though_a_timer_is_open(shop):
    assert "shop closed" in start(shop, **GIVEN)


def test_it_closes_after_a_message_that_is_too_large(shop):
    argv, env = toolchains.of(shop).server_argv(), GIVEN | {"MCP_TRANSPORT": "stdio"}
    assert "shop closed" in run(*argv, env=env, input="x" * 11 * 2**20).stderr


async def test_a_validators_own_words_stay_private(shop, era):
    async with connect(shop, era, GIVEN) as client:
        with pytest.raises(MCPError) as caught:
            await client.read_resource("row://1")
    assert "billing" not in repr(caught.value.error)


def test_a_slow_clean_up_finishes_on_sigterm_over_stdio(shop, monkeypatch):
    for name, value in (GIVEN | {"MCP_TRANSPORT": "stdio", "CLEAN_UP": "1500"}).items():
        monkeypatch.setenv(name, value)
    pipes = dict.fromkeys(["stdin", "stdout", "stderr"], subprocess.PIPE)
    with subprocess.Popen(toolchains.of(shop).server_argv(), **pipes, text=True) as server:
        assert any("Waiting" in line for line in server.stderr)
        server.terminate()
        assert server.wait(60) == 0  # With stdin still open.
        assert "shop closed" in server.stderr.read()


@pytest.mark.parametrize("transport", ["stdio", "http"])
def test_a_bad_setting_in_the_lifespan_is_one_line(shop, transport):
    [line] = start(shop, 1, MCP_TRANSPORT=transport, CLEAN_UP="soon", **GIVEN).splitlines()
    assert "CLEAN_UP is 'soon'" in line


async def test_without_its_settings_it_lists_and_says_which_to_set(shop, era):
    assert re.search(r"^ERROR .* missing=SHOP_ACCESS,SHOP_URL$", start(shop), re.M)
    async with connect(shop, era) as client:
        assert "count" in [tool.name for tool in (await client.list_tools()).tools]
        assert not (await client.call_tool("count_words", {"text": "a"})).is_error
        for tool, setting in (("count", "SHOP_ACCESS"), ("address", "SHOP_URL")):
            result = await client.call_tool(tool)
            assert result.is_error and f"{setting} is not set" in result.content[0].text


async def test_only_a_recursive_schema_has_a_reference(shop, era):
    async with connect(shop, era, GIVEN) as client:
        schemas = {tool.name: tool.input_schema for tool in (await client.list_tools()).tools}
        order = {"to": {"city": "Lima"}, "stops": [{"city": "Quito"}]}
        assert (await client.call_tool("ship", {"order": order})).content[0].text == "Lima"
    assert "$ref" not in json.dumps(schemas["ship"]) and "$defs" not in schemas["ship"]
    stops = schemas["ship"]["properties"]["order"]["properties"]["stops"]
    assert stops["items"]["properties"]["city"]["type"] == "string"
    references = re.findall(r'"#/\$defs/(\w+)"', json.dumps(schemas["climb"]))
    assert references and set(references) <= schemas["climb"]["$defs"].keys()


def test_each_call_is_one_line_without_its_arguments(shop, era):
    with serving(shop, **GIVEN) as server:
        before = len(server.log.splitlines())
        post(server.url, era, arguments={"text": "private words"})
        post(server.url, era, arguments={"text": ["private words"]})
        lines = server.log.splitlines()[before:]
    shape = r'INFO calls: tool="count_words" outcome=(\w+) ms=\d+ caller="anonymous"'
    assert [re.fullmatch(shape, line)[1] for line in lines] == ["ok", "error"]


@pytest.mark.parametrize("level", ["info", "debug"])
def test_no_secret_reaches_the_log_or_a_client(shop, level):
    secrets = {
        "DB_PASS": "canary-named",
        "DATABASE_URL": "postgres://me:canary-url@db.test/shop?page=2",
    }
    with serving(shop, LOG_LEVEL=level, **GIVEN, **secrets) as server:
        answers = [
            post(server.url, tool="leak", arguments={"how": how, "url": server.origin}).text
            for how in ("log", "request", "crash", "stray", "protocol", "tell")
        ]
        log = server.log
    assert "canary" not in log + "".join(answers)
    assert "postgres://***@db.test/shop" in log and "me:***@db.test/shop?page=2" in answers[-1]
    assert "could not reach the shop" in log and "the cause" in log
    assert len(log.splitlines()) < 150


async def test_resources_and_prompts_have_the_state_and_the_same_public_error(shop, era):
    async with connect(shop, era, GIVEN) as client:
        with pytest.raises(MCPError, match="Shut, after 1"):
            await client.read_resource("shop://shut")
        with pytest.raises(MCPError, match="Shut, after 2"):
            await client.get_prompt("shut")


async def test_a_replaced_callback_is_contained_too(shop):
    async with connect(shop, env=GIVEN) as client:
        result = await client.call_tool("replaced")
    assert result.is_error and "private" not in repr(result)


def test_a_helper_and_a_name_used_twice_stop_it_with_the_file_and_a_remedy(shop):
    with with_file(shop, "helpers", "X = 1" if shop.language == "python" else "export {};"):
        line = start(shop, 1, **GIVEN).splitlines()[-1]
        assert "helpers" in line and "register(server)" in line and "helper," in line
    with with_file(shop, "second", tool_file(shop, "count_words").read_text()):
        said = start(shop, 1, **GIVEN)
        assert "second" in said and "count_words" in said and re.search("Rename|again", said)
        assert "Traceback" not in said and "    at " not in said
