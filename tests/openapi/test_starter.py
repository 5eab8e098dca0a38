"""The api starter with no description, on its practice API."""

import json

import pytest
from mcp.types import ElicitResult

from support import connect, deploy, own_checks
from support.apis import Reply, text_of


@pytest.fixture
def project(shared_project, language):
    return shared_project(language=language, starter="api", locale="en")


async def agree(context, params):
    return ElicitResult(action="accept", content={"confirm": True})


def test_passes_its_own_checks(project):
    own_checks(project)


async def test_the_callers_token_is_not_sent_on_and_the_apis_is_not_logged(
    new_project, language, api
):
    project = new_project(language=language, starter="api", auth="token")
    token, seen = (
        project.saved_settings()["MCP_TOKEN"],
        api.expect(Reply({"bad": "canary-key"}, 500)),
    )
    settings = {"API_BASE_URL": api.url, "API_TOKEN": "canary-key", "LOG_LEVEL": "debug"}
    with deploy.serving(project, **settings) as server:
        async with deploy.connect(server.url, token=token) as client:
            result = await client.call_tool("list_tasks")
        assert "500" in text_of(result) and "canary" not in text_of(result) + server.log
    assert seen[0].headers["authorization"] == "Bearer canary-key" and token not in repr(seen)


async def test_answers_on_its_first_run(project, era):
    async with connect(project, era, elicitation_callback=agree) as client:
        first = await client.call_tool("list_tasks", {"done": False, "result_fields": ["id"]})
        made, again = [await client.call_tool("create_task", {"title": "Rest"}) for _ in range(2)]
        paged = await client.call_tool("list_tasks", {"done": False})
    assert json.loads(text_of(first)) == [{"id": 2}, {"id": 3}, {"id": 4}]
    assert json.loads(made.content[0].text) == {"id": 5, "title": "Rest", "done": False}
    assert again.is_error and "409" in text_of(again)
    assert "done=false, page=2" in text_of(paged)


@pytest.mark.parametrize("token", ["", "the-wrong-key"])
async def test_the_practice_api_can_demand_a_key(project, token):
    env = {"PRACTICE_API_KEY": "open-sesame", "API_TOKEN": token}
    async with connect(project, env=env) as client:
        text = text_of(await client.call_tool("list_tasks"))
    assert "401" in text and "API_TOKEN" in text and ("not valid" in text) == bool(token)


async def test_the_practice_api_limits_calls(project):
    env = {"PRACTICE_API_KEY": "open-sesame", "API_TOKEN": "open-sesame"}
    async with connect(project, env=env) as client:
        *allowed, refused = [await client.call_tool("list_tasks") for _ in range(61)]
    assert not any(each.is_error for each in allowed)
    assert "429" in text_of(refused) and "Retry-After" in text_of(refused)
