"""--publish: the package, the registry entry and the bundle, each used as others would use it."""

import json
import shutil
import tarfile
import zipfile

import jsonschema
import pytest

from mcp_new.scaffold import app
from support import commit_all, install, render, run
from support.bundles import make_bundle, unpack
from support.deploy import call_over_stdio

SCHEMA_PACKAGE = "skillsaw==0.22.0"  # Ships the registry's released schemas.
SEARCH = "search_notes", {"query": "cafe"}
VIEW = "ui://demo/words.html"


def with_canaries(repository, **answers):
    """A project inside a larger repository, with a file that each of git's mechanisms ignores."""
    project = install(render(repository / "apps/demo", **answers))
    (repository / ".gitignore").write_text("by-parent*\n")
    commit_all(repository)
    (repository / ".git/info/exclude").write_text("by-exclude*\n")
    (repository / ".git/mine").write_text("by-user*\n")
    run("git", "config", "core.excludesFile", repository / ".git/mine", cwd=repository)
    with (project.root / ".gitignore").open("a") as patterns:
        patterns.write("credentials.json\n")
    names = [".env", "credentials.json", "by-parent.py", "by-exclude [año] (1).md", "by-user/a.md"]
    for folder in (project.root, project.source_dir, project.root / "samples"):
        for name in [*names, "deep/nested.md", "clone/by-clone.md"]:
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            (folder / name).write_text("CANARY=1")
        (folder / "deep/.gitignore").write_text("nested.md\n")
        run("git", "init", "--quiet", cwd=folder / "clone")
        (folder / "clone/.git/info/exclude").write_text("by-clone.md\n")
    (project.root / "samples/uncommitted.md").write_text("tea")
    return project


def leaks(archive):
    """The names of the canaries in it."""
    if tarfile.is_tarfile(archive):
        with tarfile.open(archive) as tar:
            found = {file.name: tar.extractfile(file).read() for file in tar if file.isfile()}
    else:
        with zipfile.ZipFile(archive) as zipped:
            found = {name: zipped.read(name) for name in zipped.namelist()}
    assert any(name.endswith(("main.js", "__main__.py")) for name in found)
    return [name for name in found if b"CANARY=1" in found[name] or "/.git/" in name]


def pack(project, folder):
    if project.language == "python":  # Each straight from the project, as pip would.
        run("uv", "build", "--sdist", "--wheel", "--out-dir", folder, cwd=project.root)
        return [*folder.glob("*.tar.gz"), *folder.glob("*.whl")]
    run("npm", "pack", "--pack-destination", folder, cwd=project.root)
    return list(folder.glob("*.tgz"))


@pytest.fixture(scope="module")
def project(language, tmp_path_factory):
    answers = {"language": language, "starter": "notes", "auth": "token", "publish": True}
    project = with_canaries(tmp_path_factory.mktemp("publish"), **answers)
    app.add(project, "charts/words")
    return project


@pytest.fixture
def elsewhere(tmp_path):
    """A folder to start the server in, with notes of its own and a .env that is not ours."""
    (tmp_path / "mine").mkdir()
    (tmp_path / "mine/own.md").write_text("cafe")
    (tmp_path / ".env").write_text("NOTES_DIR=mine")
    return tmp_path


def test_a_project_that_is_not_for_publishing_leaks_nothing_either(language, tmp_path):
    archives = pack(with_canaries(tmp_path / "repository", language=language), tmp_path)
    assert archives and [name for archive in archives for name in leaks(archive)] == []


@pytest.mark.parametrize("parent_ignores_it", [False, True])
def test_gitignore_counts_outside_a_repository(language, parent_ignores_it, tmp_path):
    if parent_ignores_it:
        (tmp_path / ".gitignore").write_text("*\n")
        commit_all(tmp_path)
    project = install(render(tmp_path / "demo", language=language, starter="notes", publish=True))
    (project.root / "samples/diary.md").write_text("CANARY=1")
    with (project.root / ".gitignore").open("a") as patterns:
        patterns.write("diary.md\n")
    archives = pack(project, tmp_path)
    assert [name for archive in archives for name in leaks(archive)] == []
    assert "samples/welcome.md" in run("tar", "tf", archives[0]).stdout


def test_a_tarball_packed_with_scripts_turned_off_leaks_nothing(tmp_path):
    project = with_canaries(tmp_path, language="typescript", starter="notes", publish=True)
    run("npm", "run", "build", cwd=project.root)
    run("npm", "pack", "--ignore-scripts", cwd=project.root)
    assert leaks(project.root / "demo-0.1.0.tgz") == []


async def test_the_package_runs_with_its_samples_and_settings(project, elsewhere):
    archives = pack(project, elsewhere)
    assert [name for archive in archives for name in leaks(archive)] == []
    assert "samples/uncommitted.md" in run("tar", "tf", archives[0]).stdout
    if project.language == "python":
        argv = [shutil.which("uvx"), "--from", archives[0], "demo"]  # A wheel from the sdist.
    else:
        argv = [shutil.which("npx"), "-y", "--no-audit", f"file:{archives[0]}"]
    (package,) = json.loads((project.root / "server.json").read_bytes())["packages"]
    env = {v["name"]: v["value"] for v in package["environmentVariables"] if "value" in v}
    assert "kickoff.md" in await call_over_stdio(argv, *SEARCH, env, elsewhere, VIEW)
    assert "own.md" in await call_over_stdio(argv, *SEARCH, env | {"NOTES_DIR": "mine"}, elsewhere)


async def test_the_bundle_unpacks_and_answers(project, elsewhere):
    bundle, unpacked = make_bundle(project), elsewhere / "Claude Extensions"
    assert leaks(bundle) == []
    manifest, argv = unpack(bundle, unpacked)
    assert not [*unpacked.glob(".venv"), *unpacked.glob("node_modules/typescript")]
    assert (unpacked / manifest["server"]["entry_point"]).is_file()
    assert "python" not in manifest.get("compatibility", {}).get("runtimes", {})
    config = manifest["server"]["mcp_config"]
    choices = {manifest["user_config"]["data"]["default"]: "kickoff", elsewhere / "mine": "own.md"}
    for chosen, expected in choices.items():
        env = {k: v.replace("${user_config.data}", str(chosen)) for k, v in config["env"].items()}
        assert expected in await call_over_stdio(argv, *SEARCH, env, elsewhere, VIEW)


@pytest.fixture(scope="module")
def schema(tmp_path_factory):
    folder = tmp_path_factory.mktemp("schema")
    run("uv", "pip", "install", "--no-deps", "--target", folder, SCHEMA_PACKAGE)
    return json.loads(next(folder.rglob("v2025_12_11/server.schema.json")).read_bytes())


@pytest.mark.parametrize(
    ("starter", "description"),
    [("blank", ""), ("database", 'say "hi" \\o/ 🎉 {{ x }} ' * 9), ("blank", "x" * 500)],
    ids=["empty", "odd", "long"],
)
def test_the_registry_entry_fits_the_schema(schema, language, starter, description, tmp_path):
    answers = {"language": language, "starter": starter, "description": description}
    root = render(tmp_path / "Año Fiscal", publish=True, **answers).root
    entry = json.loads((root / "server.json").read_bytes())
    assert entry["$schema"] == schema["$id"]
    jsonschema.validate(entry, schema)
    bundle = json.loads((root / "manifest.json").read_bytes())
    assert bundle["description"] == (description or "Año Fiscal")
