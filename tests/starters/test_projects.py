"""The database and dev-tools starters as projects: their checks, listings and needs."""

import json
import sys

import pytest

from support import cli, connect, own_checks, run

LANGUAGES = ("python", "typescript")
OFFERS = {
    "database": {
        "tools": {"list_tables": [], "describe_table": ["table"], "query": ["sql"]},
        "resources": {"db://schema"},
        "prompts": {"analyze_data": ["question"]},
    },
    "dev-tools": {
        "tools": {
            "current_datetime": [],
            "read_file": ["path"],
            "web_search": ["query", "max_results"],
        },
        "resources": {"env://system", "logs://app/recent"},
        "prompts": {"code_review": ["code"]},
    },
}
CALLS = {
    "database": ("query", "sql=SELECT name FROM users", "Ana García"),
    "dev-tools": ("read_file", "path=hello.txt", "Set FILES_ROOT"),
}

pytestmark = pytest.mark.parametrize("starter", OFFERS)


def shape(schema):
    """What a schema means, without what each SDK adds. It fails on what hosts reject."""
    assert "$ref" not in json.dumps(schema) and '"type": [' not in json.dumps(schema)
    kept = {"type", "description", "default", "maxLength"}
    found = {key: schema[key] for key in kept & set(schema)}
    if "anyOf" in schema:
        return {"type": {shape(option)["type"] for option in schema["anyOf"]} - {"integer"}}
    if schema["type"] == "array":
        found["items"] = shape(schema["items"])
    found["properties"] = {name: shape(s) for name, s in schema.get("properties", {}).items()}
    return found | {"required": sorted(schema.get("required", []))}


def listing(server):
    tools = {}
    for tool in server.ask("list_tools").tools:
        assert tool.title and tool.description and tool.annotations.read_only_hint
        assert tool.annotations.open_world_hint == (tool.name == "web_search")
        assert all(p["description"] for p in tool.input_schema.get("properties", {}).values())
        tools[tool.name] = (
            shape(tool.input_schema),
            shape(tool.output_schema),
            tool.title,
            tool.description,
        )
    resources = {
        r.uri: (r.name, r.title, r.description, r.mime_type)
        for r in server.ask("list_resources").resources
    }
    prompts = {
        p.name: ({a.name: (a.description, a.required) for a in p.arguments}, p.title, p.description)
        for p in server.ask("list_prompts").prompts
    }
    return tools, resources, prompts


def test_both_languages_offer_the_same(serve, starter):
    for engine in [None, "postgres"] if starter == "database" else [None]:
        python, typescript = (listing(serve(each, starter, engine=engine)) for each in LANGUAGES)
        assert python == typescript
        tools, resources, prompts = python
        assert OFFERS[starter] == {
            "tools": {name: list(tool[0]["properties"]) for name, tool in tools.items()},
            "resources": set(resources),
            "prompts": {name: list(prompt[0]) for name, prompt in prompts.items()},
        }


def test_passes_its_own_checks_in_spanish(node_for, new_project, language, starter):
    node_for(language, starter)
    own_checks(new_project("n" * 40, language=language, starter=starter, locale="es"))


def test_is_formatted_in_english(shared_project, language, starter):
    for answers in [{}, {"engine": "postgres"}] if starter == "database" else [{}]:
        root = shared_project(language=language, starter=starter, **answers).root
        if language == "python":
            run(sys.executable, "-m", "ruff", "format", "--check", "--no-cache", cwd=root)
        else:
            run("node", "node_modules/@biomejs/biome/bin/biome", "check", cwd=root)


async def test_the_prompt_works_with_no_other_component(node_for, new_project, language, starter):
    node_for(language, starter)
    [(name, [argument])] = OFFERS[starter]["prompts"].items()
    project = new_project(language=language, starter=starter, components=["prompts"])
    async with connect(project) as client:
        [message] = (await client.get_prompt(name, {argument: "this one"})).messages
    assert "this one" in message.content.text


def test_answers_the_inspector_cli(node_for, shared_project, inspector, language, starter):
    node_for(language, starter)
    tool, argument, expected = CALLS[starter]
    project = shared_project(language=language, starter=starter, locale="en")
    call = ["--method", "tools/call", "--tool-name", tool, "--tool-arg", argument]
    assert expected in cli("inspect", "--cli", "--", *call, cwd=project.root).stdout
