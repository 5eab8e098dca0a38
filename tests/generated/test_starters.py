"""Each starter installs, passes its own checks and answers real clients."""

import json

import pytest

from support import cli, connect, own_checks

CALLS = {
    "blank": ("count_words", "text", "one two", '"words": 2'),
    "notes": ("search_notes", "query", "cafe", "meetings/kickoff.md"),
}


@pytest.mark.parametrize("starter", CALLS)
def test_passes_its_own_checks(new_project, language, starter):
    own_checks(new_project(language=language, starter=starter))


@pytest.mark.parametrize("starter", CALLS)
def test_typescript_passes_its_own_checks_on_node_24(node24, new_project, starter):
    own_checks(new_project(language="typescript", starter=starter, locale="es"))


@pytest.mark.parametrize("starter", CALLS)
async def test_answers_the_official_client(shared_project, language, starter, era):
    tool, parameter, value, expected = CALLS[starter]
    async with connect(shared_project(language=language, starter=starter), era) as client:
        assert (client.protocol_version == "2026-07-28") == (era != "legacy")
        result = await client.call_tool(tool, {parameter: value})
        assert expected in json.dumps(result.structured_content)
        for listed in (await client.list_tools()).tools:
            assert listed.description and listed.output_schema
            assert listed.annotations.read_only_hint
            assert all(p["description"] for p in listed.input_schema["properties"].values())


@pytest.mark.parametrize("starter", CALLS)
def test_answers_the_inspector_cli(shared_project, inspector, language, starter):
    tool, parameter, value, expected = CALLS[starter]
    project = shared_project(language=language, starter=starter)
    call = ["--method", "tools/call", "--tool-name", tool, "--tool-arg", f"{parameter}={value}"]
    assert expected in cli("inspect", "--cli", "--", *call, cwd=project.root / "src").stdout
