"""--engine postgres as a project: its checks, its flag, and the way there from SQLite."""

import json
import shutil

from mcp_new import project as projects
from support import cli, commit_all, connect, files, install, own_checks, own_tests, render
from support.releases import RELEASED, release

POSTGRES = {"starter": "database", "engine": "postgres"}


def test_passes_its_own_checks_without_a_database_and_with_one(new_project, language, pg):
    project = new_project("n" * 40, language=language, locale="es", **POSTGRES)
    own_checks(project)
    report = own_tests(project, env={"DATABASE_URL": pg.url()}).stdout
    assert "skipped" not in report.replace("skipped 0", "")


def test_a_sqlite_project_has_none_of_it(language, tmp_path):
    root = render(tmp_path / "demo", language=language, starter="database", docker=True).root
    mentions = [name for name, text in files(root).items() if b"postgres" in text.lower()]
    assert len(mentions) == 1 and "sqlite" in mentions[0]  # The advice on a PostgreSQL URL.


def test_the_flag_implies_the_starter(tmp_path):
    create = ["create", "demo", "--yes", "--no-install", "--no-git", "--publish", "--engine"]
    assert "sqlite" in cli(*create, "mysql", cwd=tmp_path, status=2).stderr
    refused = cli(*create, "postgres", "--starter", "notes", cwd=tmp_path, status=2)
    assert "Only the database starter" in refused.stderr
    assert "--engine postgres" in cli(*create, "postgres", cwd=tmp_path).stdout
    manifest = json.loads((tmp_path / "demo/manifest.json").read_text("utf-8"))
    assert manifest["user_config"]["DATABASE_URL"]["sensitive"]


async def test_a_released_project_moves_over_with_its_old_tools(language, pg, home, tmp_path):
    flags = ["--language", language, "--starter", "database", "--no-install", "--yes"]
    release(RELEASED).tool("create", "demo", *flags, cwd=tmp_path)
    root = tmp_path / "demo"
    tools = projects.load(root).source_dir / "tools"
    shutil.copytree(tools, tmp_path / "tools")
    release("one").tool("update", "--set", "engine=postgres", "--no-install", cwd=root)
    commit_all(root)
    saved = projects.load(root).answers
    answers = {key: saved[key] for key in ("language", "description", *POSTGRES)}
    fresh, updated = files(render(tmp_path / "fresh/demo", **answers).root), files(root)
    assert {name for name in fresh | updated if fresh.get(name) != updated.get(name)} <= {
        ".copier-answers.yml"
    }

    shutil.copytree(tmp_path / "tools", tools, dirs_exist_ok=True)
    async with connect(install(projects.load(root)), env={"DATABASE_URL": pg.url()}) as client:
        answer = await client.call_tool("query", {"sql": "SELECT true"})
        assert answer.structured_content["rows"] == [[True]]
        assert not (await client.call_tool("list_tables")).is_error
        assert not (await client.call_tool("describe_table", {"table": "pg_class"})).is_error
