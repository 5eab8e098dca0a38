"""A fork adds a starter and a locale, and changes nothing under generator/."""

import ast
import json
import re

import pytest
import yaml

from mcp_new import project as projects
from mcp_new.scaffold.render import render
from support import cli, commit_all, connect, install, run
from support.edits import append, edit, write
from support.releases import clone

ODD = " « l'été \"\"\" ''' `x` ${1 + 1} {0} {} { \\n \\ */ #\""
# These are names in code, or sample data that the starters' own tests look for.
NOT_PROSE = {"id", "name", "scheme", "components", "files", "sample"}

FEATURE = """
components: { tools: [greet], resources: [], prompts: [] }
dependencies: { python: { idna: ">=3" }, typescript: { jose: ^6.3.1 } }
settings: [{ name: GREETING, example: Hello }]
checks: [{ tool: greet, arguments: { who: Ana }, setting: GREETING }]
"""
ENGLISH = {"label": "Greeter", "description": "Greets.", "env": {"GREETING": "What to say."}}
ENGLISH |= {"greet": {"description": "Greet someone.", "text": "Hello, {who}"}}
TOOLS = {
    "python/project/{{ option.hello_2 }}/src/{{ package }}/{{ kind.tools }}/greet.py.jinja": """\
{% from "template/shared/quote.jinja" import docstring, py %}
def greet(who: str) -> str:
    {{ docstring(s.greet.description) }}
    return {{ py(s.greet.text) }}


def register(server) -> None:
    server.add_tool(greet)
""",
    "typescript/project/{{ option.hello_2 }}/src/{{ kind.tools }}/greet.ts.jinja": """\
{% from "template/shared/quote.jinja" import literal, ts %}
import * as z from "zod";

export function register(server) {
  server.registerTool(
    "greet",
    { description: {{ literal(s.greet.description) }}, inputSchema: z.object({ who: z.string() }) },
    ({ who }) => ({ content: [{ type: "text", text: {{ ts(s.greet.text) }} }] }),
  );
}
""",
}


def translated(strings):
    """Every sentence with ODD at its end. The rest is left to fall back on English."""
    return {
        key: translated(value) if isinstance(value, dict) else value.rstrip("\n") + ODD
        for key, value in strings.items()
        if key not in NOT_PROSE and (isinstance(value, dict) or " " in str(value))
        if isinstance(value, dict | str)
    }


@pytest.fixture(scope="module")
def fork(tmp_path_factory):
    root = clone(tmp_path_factory.mktemp("a [fork]") / "fork")
    template = root / "template"
    write(template / "starters/hello-2/feature.yml", FEATURE)
    write(template / "starters/hello-2/en.yml", yaml.safe_dump(ENGLISH))
    for name, text in TOOLS.items():
        write(template / name, text)
    edit(root / "copier.yml", "Español: es", "Español: es, Français: fr")
    for english in [*template.glob("locales/**/en.yml"), *template.glob("starters/*/en.yml")]:
        strings = translated(yaml.safe_load(english.read_bytes()))
        write(english.with_stem("fr"), yaml.safe_dump(strings, allow_unicode=True))
    assert "generator" not in run("git", "status", "--porcelain", cwd=root).stdout
    commit_all(root)
    return root


async def test_create_add_and_update_work_with_them(fork, tmp_path, language):
    run("git", "clone", "--quiet", fork, tmp_path / "fork")
    fork = tmp_path / "fork"
    flags = ["--template", fork, "--starter", "hello-2", "--locale", "fr", "--language", language]
    done = cli("create", "demo", *flags, "--no-install", cwd=tmp_path)
    assert "demo is written" in done.stdout  # The CLI has no French.
    root = tmp_path / "demo"
    assert f"# What to say.{ODD}\n# GREETING=Hello\n" in (root / ".env.example").read_text("utf-8")
    cli("add", "tool", "convert", "amount:float", "--confirm", cwd=root)
    commit_all(root)

    append(fork / "template/starters/hello-2/feature.yml", "readme: A newer version.\n")
    commit_all(fork)
    cli("update", "--set", "publish=true", "--no-install", cwd=root)
    assert "A newer version." in (root / "README.md").read_text("utf-8")
    project = install(projects.load(root))
    assert (project.starter, project.locale) == ("hello-2", "fr")
    assert [(each["tool"], each["setting"]) for each in project.checks()] == [("greet", "GREETING")]
    manifest, added = (
        ("pyproject.toml", "idna") if language == "python" else ("package.json", "jose")
    )
    assert added in (root / manifest).read_text("utf-8")
    async with connect(project) as client:
        tools = {tool.name: tool for tool in (await client.list_tools()).tools}
        greeting = await client.call_tool("greet", {"who": "Ana"})
    assert tools.keys() == {"convert", "greet"}
    assert tools["greet"].description == f"Greet someone.{ODD}"
    assert greeting.content[0].text == f"Hello, Ana{ODD}"


def test_the_forks_own_command_offers_them(fork):
    env = {"PYTHONPATH": fork / "generator"}
    shown = cli("create", "--help", env=env).stdout
    assert "|hello-2|" in shown and "<en|es|fr>" in shown
    words = {"COMP_WORDS": "mcp-new create --starter h", "COMP_CWORD": 3}
    assert cli(env=env | words | {"_MCP_NEW_COMPLETE": "complete_bash"}).stdout == "hello-2\n"


def test_a_template_without_them_never_puts_its_defaults_in_their_place(fork, tmp_path):
    render(fork, tmp_path, {"name": "demo", "starter": "hello-2", "origin": {}})
    assert "no starter named hello-2" in cli("add", "tool", "x", cwd=tmp_path, status=2).stderr


@pytest.fixture(params=["blank", "notes", "database", "dev-tools", "api"])
def french(request, fork, tmp_path):
    def make(language):
        auth = {"blank": "oauth", "notes": "token"}.get(request.param, "none")
        answers = {"language": language, "starter": request.param, "auth": auth, "publish": True}
        render(fork, tmp_path, {"name": "demo", "origin": {}, "locale": "fr", **answers})
        for file in tmp_path.glob("*.json"):
            json.loads(file.read_bytes())
        assert not re.search(r"(?m)^[^#\n]", (tmp_path / ".env.example").read_text("utf-8"))
        return projects.load(tmp_path)

    return make


def test_a_translation_stays_text_in_python(french):
    trees = [ast.parse(file.read_bytes()) for file in french("python").root.rglob("*.py")]
    nodes = [node for tree in trees for node in ast.walk(tree) if isinstance(node, ast.Constant)]
    texts = [node.value for node in nodes if "l'été" in str(node.value)]
    assert texts and all(ODD in text for text in texts)


async def test_a_translation_stays_text_in_typescript(french, node24):
    project = install(french("typescript"))
    tests = sorted(project.root.glob("tests/**/*.ts"))  # The build has not read these.
    run(project.root / "node_modules/.bin/esbuild", *tests, "--outdir=dist/t", cwd=project.root)
    async with connect(project) as client:
        listed = (await client.list_tools()).tools
        if project.starter != "api":  # It has no prompts.
            listed += (await client.list_prompts()).prompts
    assert listed and all(each.description.endswith(ODD) for each in listed)
