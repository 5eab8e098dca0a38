"""`create --openapi`, `add openapi` and `sync`, as a user runs them."""

import json
import shutil

import pytest

from mcp_new import project as projects
from mcp_new.scaffold import openapi
from support import cli, commit_all, files, install, own_checks, render, run
from support.apis import Reply, described, from_spec, mock_api
from support.edits import edit, tool_file, write
from support.once import once

HOSTILE = '"""\'; raise SystemExit(1) # \\ `a` {{ 7 * 7 }} */ \u2028 \x00 日本語 ' * 3


def pets(**changes):
    limit = {"name": "limit", "in": "query", "schema": {"type": "integer"}}
    paths = {
        "/pets": {
            "get": {"operationId": "listPets", "summary": "List pets", "parameters": [limit]},
            "post": {"operationId": "addPet"},
        },
        "/vets": {"get": {"operationId": "listVets"}},
        "/toys": {"get": {"operationId": "listToys"}},
    }
    paths |= {f"/{name}": item for name, item in changes.items()}
    return described({path: item for path, item in paths.items() if item})


@pytest.fixture
def spec(tmp_path):
    return write(tmp_path / "spec.json", pets())


@pytest.fixture
def project(tmp_path, spec, language):
    """It follows `spec`, which it knows by a relative path."""

    def make(folder):
        commit_all(from_spec(folder / "demo", shutil.copy(spec, folder), language=language).root)

    made = once(["pets", language], make) / "demo"
    return projects.load(shutil.copytree(made, tmp_path / "demo"))


def test_create_says_what_it_left_out_and_keeps_a_urls_secret(tmp_path):
    with mock_api() as server:
        server.expect(Reply(pets(bad={"get": {"parameters": [{"$ref": "#/gone"}]}})))
        flags = ["--openapi", f"{server.url}/spec?token=canary-canary", "--exclude", "list_v*"]
        done = cli("create", "demo", *flags, "--no-install", "--no-git", "--yes", cwd=tmp_path)
    for line in ["own (2): list_pets, list_toys", "--exclude (1): list_vets", "data (1): add_pet"]:
        assert line in done.stdout
    assert "Skipped GET /bad. Its $ref to #/gone" in done.stdout
    assert b"canary" not in b"".join([*files(tmp_path / "demo").values(), done.stdout.encode()])


@pytest.mark.parametrize(
    "flags",
    [["--writes"], ["--openapi", "spec.json", "--starter", "notes"], ["--openapi", "no.json"]],
)
def test_a_create_that_cannot_work_leaves_nothing(tmp_path, spec, flags):
    done = cli("create", "demo", *flags, "--yes", cwd=tmp_path, status=None)
    assert (
        done.returncode and done.stderr.startswith("Error: ") and not (tmp_path / "demo").exists()
    )


def test_a_descriptions_text_stays_text(tmp_path, language):
    schema = {
        "properties": {'a"b\\': {"enum": [HOSTILE[:30]], "description": HOSTILE}, "class": {}}
    }
    body = {"content": {"application/json": {"schema": {"properties": {"model_x": schema}}}}}
    names = ["import", "json", "ctx", "1st", "a b", "a_b", "result_fields", "constructor", "'"]
    parameters = [{"name": name, "in": "query", "description": HOSTILE} for name in names]
    paths = {
        '/it\'s "a"': {"get": {"operationId": "2fa", "summary": HOSTILE, "parameters": parameters}},
        "/b": {"post": {"operationId": "import", "description": HOSTILE, "requestBody": body}},
        "/c": {"get": {"operationId": "../../index"}},
    }
    spec = write(tmp_path / "spec.json", described(paths))
    flags = ["--openapi", spec, "--writes", "--language", language, "--no-install", "--yes"]
    cli("create", "demo", *flags, cwd=tmp_path)
    own_checks(install(projects.load(tmp_path / "demo")))


@pytest.mark.parametrize("starter", ["blank", "api"])
def test_add_gives_a_project_its_api(tmp_path, spec, language, starter):
    made = render(tmp_path / "demo", language=language, starter=starter)
    cli("add", "openapi", spec, "--include", "list_pets", cwd=made.root)
    spec.unlink()  # Choosing more needs only what the project has.
    cli("add", "openapi", "--include", "add_pet", "--catalog", cwd=made.root)
    assert "one API" in cli("add", "openapi", "other.json", cwd=made.root, status=2).stderr
    install(projects.load(made.root))
    listed = {
        each["name"] for each in json.loads(cli("list", "--json", cwd=made.root).stdout)["tools"]
    }
    catalog = {"search_operations", "describe_operation", "call_read_operation"}
    assert listed - {"count_words"} == {"list_pets", "add_pet", *catalog}


def test_exclude_removes_a_file_unless_it_was_edited(project):
    edit(tool_file(project, "list_pets"), "List pets", "Mine")
    refused = cli("add", "openapi", "--exclude", "list_pets", cwd=project.root, status=1)
    assert "list_pets" in refused.stderr
    cli("add", "openapi", "--exclude", "list_vets", cwd=project.root)
    assert not [name for name in files(project.root) if "list_vets" in name]


def test_an_unchanged_description_gives_no_diff(project):
    edit(tool_file(project, "list_pets"), "List pets", "Mine")
    tool_file(project, "list_toys").unlink()
    assert openapi.plan(project, openapi.synced(project, None)) == ([], [])


def test_sync_renders_only_what_changed_and_gives_a_fresh_projects_files(project, spec, tmp_path):
    write(spec, pets(vets={"get": {"operationId": "listVets", "summary": "All vets"}}))
    revision = openapi.synced(project, None)
    assert revision.earlier.shared_with(revision.lock) == {"list_pets", "list_toys"}
    cli("sync", "--no-install", cwd=project.root)
    fresh = from_spec(tmp_path / "fresh/demo", spec, language=project.language)
    assert files(project.source_dir) == files(fresh.source_dir)


def test_sync_keeps_edits_and_names_and_reports_removals(project, spec):
    edit(tool_file(project, "list_pets"), "List pets", "Mine")
    edit(tool_file(project, "list_toys"), "GET /toys", "My toys")
    commit_all(project.root)
    changed = pets(vets=None, toys=None, food={"get": {"operationId": "listFood"}})
    changed["paths"]["/pets"]["get"]["operationId"] = "allPets"
    changed["paths"]["/pets"]["get"]["parameters"].append({"name": "kind", "in": "query"})
    write(spec, changed)
    before = files(project.root)
    assert "kind" in cli("sync", "--dry-run", cwd=project.root).stdout
    assert files(project.root) == before

    done = cli("sync", "--no-install", cwd=project.source_dir)
    assert "Removed from the description (2): list_toys, list_vets" in done.stdout
    assert "list_toys" in done.stderr and "My toys" in tool_file(project, "list_toys").read_text()
    assert all(word in tool_file(project, "list_pets").read_text() for word in ("Mine", "kind"))
    assert tool_file(project, "list_food").exists() and not tool_file(project, "list_vets").exists()
    own_checks(install(project))
    assert openapi.plan(project, openapi.synced(project, None)) == ([], [])


@pytest.mark.parametrize("language", ["python"])
def test_sync_needs_a_clean_tree_and_marks_a_conflict(project, spec):
    edit(tool_file(project, "list_pets"), "List pets", "Mine")
    edit(spec, "List pets", "Theirs")
    before = files(project.root)
    assert "uncommitted" in cli("sync", cwd=project.root, status=1).stderr
    assert files(project.root) == before
    commit_all(project.root)
    cli("sync", cwd=project.root, status=1)
    assert "<<<<<<<" in tool_file(project, "list_pets").read_text()
    assert "list_pets" in run("git", "ls-files", "--unmerged", cwd=project.root).stdout


@pytest.mark.parametrize("language", ["python"])
def test_a_sync_that_breaks_the_server_is_undone(project, spec):
    tool_file(project, "mine").write_text("from .list_vets import register\n")
    commit_all(project.root)
    before = files(project.root)
    write(spec, pets(vets=None))
    assert "undone" in cli("sync", cwd=project.root, status=1).stderr
    assert files(project.root) == before


def test_an_update_leaves_the_apis_files_alone(project):
    before = files(project.root)
    cli("update", "--set", "ci=true", "--no-install", cwd=project.root)
    after = files(project.root)
    changed = {name for name in before if before[name] != after.get(name)}
    assert changed <= {".copier-answers.yml", "README.md"}
