"""The code on the Recipes page works as it stands, in both languages."""

import base64
import re
import shlex

import pytest

from mcp_new import toolchains
from mcp_new.probe.targets import free_port
from support import REPOSITORY, cli, connect, install, own_checks, own_tests, render, run
from support.edits import edit, tool_file, write, write_tool
from support.loopback import QuietHandler, http_server
from support.postgres import cluster

PAGE = (REPOSITORY / "docs/recipes.md").read_text("utf-8")
RECIPES = dict(re.findall(r"^## (.+?)\n(.*?)(?=^## |\Z)", PAGE, re.M | re.S))
POOL = "Share a pool"
PNG = b"\x89PNG\r\n\x1a\n and the rest of a chart"


def cooked(root, language, titles, packages):
    """A project with the settings and files of some recipes."""
    project, text = render(root / "shop", language=language), "".join(map(RECIPES.get, titles))
    for command in re.findall(r"mcp-new (add setting [^`\n]+)", text):
        cli(*command.split(), cwd=project.root)
    fence = {"python": "python", "typescript": "ts"}[language]
    for name, code in re.findall(rf"^```{fence} (\S+)\n(.*?)^```", text, re.M | re.S):
        if tool := re.fullmatch(r"src/tools/(\w+)\.ts", name):
            write_tool(project, tool[1], code)
        else:
            write(project.root / name, code)
    if command := packages.get(language):
        assert command in text
        run(*shlex.split(command), cwd=project.root)
        toolchains.of(project).prepare()
        return project
    return install(project)


@pytest.fixture(scope="module", params=["python", "typescript"])
def shop(request, tmp_path_factory):
    titles, packages = [title for title in RECIPES if title != POOL], {"python": "uv add httpx2"}
    project = cooked(tmp_path_factory.mktemp("recipes"), request.param, titles, packages)
    (project.root / "chart.png").write_bytes(PNG)
    return project


def test_the_projects_own_checks_pass_with_no_key(shop):
    own_checks(shop)


async def test_the_api_is_called_with_the_key(shop):
    class Orders(QuietHandler):
        def do_GET(self):
            self.send_response(200)
            self.end_headers()
            self.wfile.write(
                f'{{"status": "{self.path} {self.headers["Authorization"]}"}}'.encode()
            )

    with http_server(Orders) as api:
        env = {"API_KEY": "key", "API_URL": api.origin}
        async with connect(shop, env=env) as client:
            order = await client.call_tool("get_order", {"number": 3})
    assert order.structured_content == {"status": "/orders/3 Bearer key"}


async def test_progress_files_and_blocking_work(shop, era):
    steps = []

    async def note(done, total, message):
        steps.append((done, total, message))

    async with connect(shop, era) as client:
        await client.call_tool("restock", {"shelves": 2}, progress_callback=note)
        image, file = (await client.call_tool("report")).content
        primes = await client.call_tool("count_primes", {"below": 100})
    assert steps == [(1, 2, "Shelf 1"), (2, 2, "Shelf 2")]
    assert (image.mime_type, base64.b64decode(image.data)) == ("image/png", PNG)
    assert (file.resource.mime_type, file.resource.text) == ("text/csv", "May,12\n")
    assert primes.content[0].text == "25"


async def test_the_pool_serves_calls_and_the_tests_need_no_database(language, tmp_path):
    packages = {"python": "uv add 'psycopg[binary,pool]'", "typescript": "npm install pg @types/pg"}
    project = cooked(tmp_path, language, [POOL], packages)
    own_checks(project)
    with cluster() as database:
        async with connect(project, env={"SHOP_DSN": database.url()}) as client:
            found = [await client.call_tool("has_table", {"name": n}) for n in ("pg_class", "x'")]
    assert [result.content[0].text for result in found] == ["true", "false"]


def test_the_server_answers_under_a_debugger(shop):
    commands = re.findall(r"^mcp-new (call .*)", RECIPES["Use a debugger"], re.M)
    command = re.sub("5678|9229", str(free_port()), commands[shop.language == "typescript"])
    assert '"words": 1' in cli(*command.split(), cwd=shop.root).stdout


def test_a_breakpoint_in_a_python_tool_stops_its_test(new_project):
    project = new_project()
    last_line = "    return Counts"
    edit(tool_file(project, "count_words"), last_line, f"    breakpoint()\n{last_line}")
    typed = "p 'stopped with ' + text\ncontinue\n" * 2
    printed = own_tests(project, "tests/tools", input=typed).stdout
    assert "'stopped with " in printed and "2 passed" in printed
