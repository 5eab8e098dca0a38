"""--publish: the package, the registry entry and the bundle, each used as others would use it."""

import json
import shutil
import tarfile
from pathlib import Path

import jsonschema
import pytest

from support import files, install, render, run
from support.deploy import call_over_stdio, npm_package

MCPB = "@anthropic-ai/mcpb@2.1.2"
SCHEMA_PACKAGE = "skillsaw==0.22.0"  # Ships the registry's released schemas.
SEARCH = "search_notes", {"query": "cafe"}


@pytest.fixture(scope="module")
def project(language, tmp_path_factory):
    answers = {"language": language, "starter": "notes", "auth": "token", "publish": True}
    project = install(render(tmp_path_factory.mktemp("publish") / "demo", **answers))
    for secret in ("samples/.env", "private.txt"):
        (project.root / secret).write_text("SECRET=1")
    return project


@pytest.fixture
def elsewhere(tmp_path):
    """A folder to start the server in, with notes of its own and a .env that is not ours."""
    (tmp_path / "mine").mkdir()
    (tmp_path / "mine/own.md").write_text("cafe")
    (tmp_path / ".env").write_text("NOTES_DIR=mine")
    return tmp_path


def private(names):
    return [name for name in names if {".env", ".venv", "private.txt"} & set(Path(name).parts)]


async def test_the_package_runs_with_its_samples_and_settings(project, elsewhere):
    if project.language == "python":
        run("uv", "build", "--out-dir", elsewhere, cwd=project.root)  # The wheel, from the sdist.
        (archive,), (wheel,) = elsewhere.glob("*.tar.gz"), elsewhere.glob("*.whl")
        argv = [shutil.which("uvx"), "--from", wheel, "demo"]
    else:
        run("npm", "pack", "--pack-destination", elsewhere, cwd=project.root)
        (archive,) = elsewhere.glob("*.tgz")
        argv = [shutil.which("npx"), "-y", "--no-audit", f"file:{archive}"]
    with tarfile.open(archive) as packed:
        assert private(packed.getnames()) == []
    (package,) = json.loads((project.root / "server.json").read_bytes())["packages"]
    env = {v["name"]: v["value"] for v in package["environmentVariables"] if "value" in v}
    assert "kickoff.md" in await call_over_stdio(argv, *SEARCH, env, elsewhere)
    assert "own.md" in await call_over_stdio(argv, *SEARCH, env | {"NOTES_DIR": "mine"}, elsewhere)


async def test_the_bundle_unpacks_and_answers(project, elsewhere):
    assert MCPB in (project.root / "README.md").read_text() + str(files(project.root))
    mcpb = ["node", npm_package(MCPB) / "node_modules/@anthropic-ai/mcpb/dist/cli/cli.js"]
    unpacked = elsewhere / "Claude Extensions"
    run(*mcpb, "pack", ".", "dist/demo.mcpb", cwd=project.root)
    run(*mcpb, "unpack", project.root / "dist/demo.mcpb", unpacked)
    assert private(path.relative_to(unpacked) for path in unpacked.rglob("*")) == []
    assert not (unpacked / "node_modules").exists()

    manifest = json.loads((unpacked / "manifest.json").read_bytes())
    assert (unpacked / manifest["server"]["entry_point"]).is_file()
    config = manifest["server"]["mcp_config"]
    argv = [shutil.which(config["command"])]
    argv += [arg.replace("${__dirname}", str(unpacked)) for arg in config["args"]]
    choices = {manifest["user_config"]["data"]["default"]: "kickoff", elsewhere / "mine": "own.md"}
    for chosen, expected in choices.items():
        env = {k: v.replace("${user_config.data}", str(chosen)) for k, v in config["env"].items()}
        assert expected in await call_over_stdio(argv, *SEARCH, env, elsewhere)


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
