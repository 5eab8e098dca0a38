"""`mcp-new update --set`, and the states in which an update must change nothing."""

import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from mcp_new import project as projects
from mcp_new.probe.targets import free_port
from mcp_new.scaffold.merge import merge
from support import cli, commit_all, files, render, run
from support.edits import append, edit
from support.probe import mcp_new

ON = ["transport=http", "auth=token", "docker=true", "ci=yes", "publish=true", "locale=es"]
OFF = ["transport=stdio", "docker=false", "ci=false", "publish=false", "locale=en"]


def committed(path, **answers):
    project = render(path, **answers)
    commit_all(project.root)
    return project


def update(project, *settings, status=0):
    flags = [word for setting in settings for word in ("--set", setting)]
    return cli("update", "--no-install", *flags, cwd=project.root, status=status)


def test_options_turn_on_and_off(tmp_path, language):
    answers = {"language": language, "starter": "notes", "description": "Mine."}
    project = committed(tmp_path / "a/demo", components=["tools"], **answers)
    start = files(project.root)
    update(project, *ON, "components=tools,resources,prompts")
    options = {"auth": "token", "docker": True, "ci": True, "publish": True, "locale": "es"}
    fresh = files(render(tmp_path / "b/demo", **options, **answers).root)
    now = files(project.root)
    assert now.pop(".env") != fresh.pop(".env")  # Each has a token of its own.
    assert now == fresh

    commit_all(project.root)
    update(project, *OFF, "components=tools")
    (project.root / ".env").unlink()
    assert files(project.root) == start


@pytest.mark.parametrize("starter", ["blank", "database"])
def test_the_answers_list_what_the_template_wrote(tmp_path, language, starter):
    extras = dict.fromkeys(["docker", "ci", "publish"], starter != "blank")
    project = render(tmp_path / "demo", language=language, starter=starter, auth="oauth", **extras)
    users = re.compile(r"(.*/)?(tools|resources|prompts|samples)/.*|\.env|\.copier-answers\.yml")
    assert set(project.answers["_files"]) == {
        name for name in files(project.root) if not users.fullmatch(name)
    }


def test_a_token_project_moves_to_oauth(new_project, home, monkeypatch):
    monkeypatch.setenv("MCP_PORT", str(free_port()))
    project = new_project(auth="token")
    commit_all(project.root)
    assert "Started the server" in cli("update", "--set", "auth=oauth", cwd=project.root).stderr
    assert "count_words" in cli("list", cwd=project.root).stdout
    assert "MCP_OAUTH_ISSUER" in cli("install", "cursor", cwd=project.root).stderr
    commit_all(project.root)
    expired = {"MCP_TOKEN": "an.expired.token"}
    cli("update", "--set", "description=New", cwd=project.root, env=expired)


def test_a_dry_run_shows_no_secret(tmp_path):
    project = render(tmp_path / "demo", auth="token", docker=True)
    token = project.saved_settings()["MCP_TOKEN"]
    pasted = [
        f"curl -d {token}",
        "DB_PASSWORD: hunter-22",
        "url: postgres://ana:hunter-33@db/shop",
        'API_KEY = "hunter 44"',
        "value: hunter5x8Kq2LmZ0aa91PqT7",
        "A plain remark.",
    ]
    mine = "".join(f"# {line}\n" for line in pasted)
    for name in (".env.example", "compose.yaml"):
        (project.root / name).write_text(mine)
    commit_all(project.root)
    settings = ["--set", "auth=oauth", "--set", "locale=es"]
    shown = cli("update", "--dry-run", *settings, cwd=project.root).stdout
    assert "API_KEY = ***" in shown and "ana:***@db/shop" in shown and "A plain remark." in shown
    assert token not in shown and "hunter" not in shown
    assert "***" not in shown.partition("runtime/auth.py")[2]  # The template's code is whole.


def test_a_kind_joins_an_index_that_the_user_has_added_to(tmp_path):
    project = render(tmp_path / "demo", language="typescript", components=["tools"])
    cli("add", "prompt", "mine", cwd=project.root)
    commit_all(project.root)
    update(project, "components=prompts")
    index = (project.source_dir / "prompts/index.ts").read_text()
    assert "as mine" in index and "as explain" in index and "<<<" not in index


@pytest.fixture(scope="module")
def unchanged(tmp_path_factory):
    return committed(tmp_path_factory.mktemp("refusals") / "demo")


@pytest.mark.parametrize(
    ("setting", "expected"),
    [
        ("name=other", "fixed"),
        ("language=typescript", "fixed"),
        ("starter=notes", "fixed"),
        ("colour=red", "Use one of: locale, components, transport"),
        ("transport=smoke", "smoke"),
        ("docker=maybe", "true or false"),
        ("components=", "at least one"),
        ("docker", "KEY=VALUE"),
    ],
)
def test_refuses_a_wrong_setting(unchanged, monkeypatch, setting, expected):
    monkeypatch.chdir(unchanged.root)
    before = files(unchanged.root)
    assert expected in mcp_new("update", "--no-install", "--set", setting, status=2).stderr
    assert files(unchanged.root) == before


def test_names_edited_files_that_an_option_would_take_away(tmp_path):
    project = committed(tmp_path / "demo", transport="http")
    for name in ("runtime/http.py", "prompts/explain.py"):
        append(project.source_dir / name, "# Mine.\n")
    commit_all(project.root)
    before = files(project.root)
    message = update(project, "transport=stdio", "components=tools", status=1).stderr
    assert "runtime/http.py" in message and "prompts/explain.py" in message
    assert files(project.root) == before


def test_auth_implies_http_and_keeps_its_token_private(tmp_path):
    project = committed(tmp_path / "demo")
    env = project.root / ".env"
    env.write_text("LOG_LEVEL=debug")
    run("git", "add", "--force", ".env", cwd=project.root)
    commit_all(project.root)
    before = files(project.root)
    assert "git rm --cached" in update(project, "auth=token", status=1).stderr
    assert files(project.root) == before

    run("git", "rm", "--cached", ".env", cwd=project.root)
    commit_all(project.root)
    said = update(project, "auth=token").stderr
    assert "MCP_TOKEN" in said and "transport=http" in said and "mcp-new install" in said
    assert project.saved_settings()["LOG_LEVEL"] == "debug" and env.stat().st_mode & 0o077 == 0


def test_a_file_that_git_ignores_is_never_changed(tmp_path):
    project = committed(tmp_path / "demo")
    (project.root / ".git/info/exclude").write_text("Dockerfile\n")
    (project.root / "Dockerfile").write_text("FROM mine\n")
    before = files(project.root)
    preview = cli("update", "--dry-run", "--set", "docker=true", cwd=project.root, status=1)
    assert "FROM mine" not in preview.stdout + preview.stderr
    assert "Dockerfile" in update(project, "docker=true", status=1).stderr
    assert files(project.root) == before


def test_a_dependency_that_an_update_brought_is_installed_on_first_use(tmp_path, language):
    project = render(tmp_path / "demo", language=language)
    cli("list", cwd=project.root)
    commit_all(project.root)
    update(project, "transport=http")
    assert "count_words" in cli("list", cwd=project.root).stdout


def test_needs_an_answers_file_git_and_no_uncommitted_work(tmp_path):
    assert ".copier-answers.yml" in cli("update", cwd=tmp_path, status=1).stderr
    project = render(tmp_path / "demo")
    assert "git init" in update(project, "ci=true", status=1).stderr
    commit_all(project.root)
    append(project.root / "README.md", "Mine.\n")
    before = files(project.root)
    assert "README.md" in update(project, "ci=true", status=1).stderr
    assert "git is not" in cli("update", cwd=project.root, env={"PATH": ""}, status=1).stderr
    assert files(project.root) == before
    (project.root / projects.ANSWERS_FILE).write_text("<<<<<<< yours\n: [")
    assert "git checkout" in update(project, status=1).stderr


def test_an_update_whose_server_does_not_start_is_undone(new_project):
    project = new_project()
    append(project.source_dir / "server.py", "raise SystemExit('broken on purpose')\n")
    commit_all(project.root)
    settings = ["--set", "transport=http", "--set", "auth=token"]
    message = cli("update", *settings, cwd=project.root, status=1).stderr
    assert "broken on purpose" in message and "undone" in message
    assert not run("git", "status", "--porcelain", cwd=project.root).stdout
    assert not (project.root / ".env").exists()


def test_a_dependency_next_to_the_templates_change_is_no_conflict(tmp_path):
    project = committed(tmp_path / "demo")
    edit(project.root / "pyproject.toml", '    "python-dotenv', '    "mine",\n    "python-dotenv')
    commit_all(project.root)
    update(project, "transport=http")
    manifest = (project.root / "pyproject.toml").read_text()
    assert '"mine"' in manifest and '"uvicorn' in manifest


EDITS = st.dictionaries(st.integers(0, 7), st.sampled_from(["change", "insert", "delete"]))


@given(EDITS, EDITS, st.sampled_from(["pyproject.toml", "code.py"]))
def test_a_merge_never_drops_a_line_that_the_user_wrote(mine, theirs, name):
    def version(edits, author):
        lines = [
            {"change": [f"{author}{n}"], "insert": [f"base{n}", f"{author}{n}"], "delete": []}.get(
                edits.get(n), [f"base{n}"]
            )
            for n in range(8)
        ]
        return "".join(f"{line}\n" for group in lines for line in group).encode()

    ours = version(mine, "mine")
    merged, conflict = merge(name, version({}, ""), ours, version(theirs, "template"))
    assert {line for line in ours.split() if b"mine" in line} <= set(merged.split())
    assert conflict == (b"<<<<<<<" in merged)
