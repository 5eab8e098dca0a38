"""A real product on loopback, through the tools made of the description that it publishes."""

import base64
import json
import subprocess

import httpx2
import pytest

from mcp_new.openapi.selection import Selection
from mcp_new.probe.targets import free_port
from support import connect, install, need, run, wait_until
from support.apis import from_spec, text_of

CONFIG = """
RUN_USER = {user}
I_AM_BEING_UNSAFE_RUNNING_AS_ROOT = true
[server]
HTTP_ADDR = 127.0.0.1
HTTP_PORT = {port}
ROOT_URL = http://127.0.0.1:{port}/
DISABLE_SSH = true
OFFLINE_MODE = true
[database]
DB_TYPE = sqlite3
[security]
INSTALL_LOCK = true
[cron.update_checker]
ENABLED = false
"""
LOGIN = {"API_USERNAME": "ana", "API_PASSWORD": "a-test-password"}


@pytest.fixture(scope="module")
def gitea(tmp_path_factory):
    folder = tmp_path_factory.mktemp("gitea")
    port = free_port()
    (folder / "app.ini").write_text(CONFIG.format(port=port, user=folder.owner()))
    program = [need("gitea"), "--work-path", folder, "--config", folder / "app.ini"]
    run(*program, "migrate")
    user = ["--username=ana", "--password=a-test-password", "--email=ana@example.com"]
    run(*program, "admin", "user", "create", *user, "--must-change-password=false")
    url = f"http://127.0.0.1:{port}/swagger.v1.json"

    def is_up():
        try:
            return httpx2.get(url, trust_env=False).is_success
        except httpx2.TransportError:
            return False

    with subprocess.Popen([*program, "web"], stdout=subprocess.DEVNULL) as process:
        try:
            wait_until(is_up)
            yield url
        finally:
            process.terminate()


async def test_a_repository_from_start_to_end(tmp_path, gitea, language):
    files = ["create_current_user_repo", "issue_*", "repo_create_file", "repo_get_raw_file"]
    wanted = Selection(files, writes=True, catalog=True)
    project = install(from_spec(tmp_path / "demo", gitea, wanted, language=language))
    here = {"owner": "ana", "repo": language}
    async with connect(project, env=LOGIN) as client:

        async def call(tool, /, **arguments):
            result = await client.call_tool(tool, arguments)
            assert not result.is_error, text_of(result)
            return [part.text for part in result.content]

        await call("create_current_user_repo", name=language, auto_init=True)
        content = base64.b64encode("señal".encode()).decode()
        await call("repo_create_file", **here, filepath="docs/a b.txt", content=content)
        assert (await call("repo_get_raw_file", **here, filepath="docs/a b.txt"))[0] == "señal"

        for title in ("One", "Two"):
            await call("issue_create_issue", **here, title=title)
        await call("issue_edit_issue", **here, index=1, state="closed")
        upload = {"index": 1, "attachment": "data:text/plain;name=log.txt;base64,aGk="}
        attached = json.loads((await call("issue_create_issue_attachment", **here, **upload))[0])
        assert (attached["name"], attached["size"]) == ("log.txt", 2)
        page, notes = await call(
            "issue_list_issues", **here, state="all", limit=1, result_fields=["title"]
        )
        assert json.loads(page) == [{"title": "Two"}] and "page=2" in notes

        assert "repo_delete" in (await call("search_operations", query="delete a repository"))[0]
        await call("call_write_operation", name="repo_delete", arguments=here)
        gone = await client.call_tool(
            "call_read_operation", {"name": "repo_get", "arguments": here}
        )
        assert gone.is_error and "404" in text_of(gone)
