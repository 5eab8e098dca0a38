"""Each option adds only its own files, can be switched later, and passes the project's checks."""

import pytest
import yaml

from support import cli, commit_all, files, need, own_checks, render, run

ADDED = {
    "auth": {"auth", "keys", "scopes"},
    "docker": {"Dockerfile", ".dockerignore", "compose", "kubernetes"},
    "ci": {"ci"},
    "publish": {"server", "manifest", ".mcpbignore", "release", "pack"},
}
EVERYTHING = {"docker": True, "ci": True, "publish": True}


def test_an_option_adds_only_its_own_files(language, tmp_path):
    def names(folder, **answers):
        root = render(tmp_path / folder / "demo", language=language, transport="http", **answers)
        return set(files(root.root))

    plain = names("plain")
    for option, expected in ADDED.items():
        changed = names(option, **{option: "oauth" if option == "auth" else True})
        assert plain < changed
        added = {name.rpartition("/")[2].removeprefix("test_") for name in changed - plain}
        added = {name.replace("bundle.py", "pack") for name in added}
        assert {name.partition(".")[0] or name for name in added} == expected


def test_options_switched_on_later_give_a_fresh_render(tmp_path):
    answers = EVERYTHING | {"transport": "http", "auth": "oauth"}
    old = render(tmp_path / "old/demo")
    commit_all(old.root)
    cli("update", *(f"--set={key}={value}" for key, value in answers.items()), cwd=old.root)
    updated, fresh = files(old.root), files(render(tmp_path / "demo", **answers).root)
    assert updated.pop(".env") != fresh.pop(".env")  # Each has secrets of its own.
    assert updated == fresh


@pytest.mark.parametrize(
    ("name", "auth", "locale"),
    [("a", "token", "en"), ("a" * 40, "oauth", "es")],
)
def test_passes_its_own_checks_and_actionlint(new_project, language, name, auth, locale):
    answers = EVERYTHING | {"auth": auth, "locale": locale}
    project = new_project(name, language=language, **answers)
    own_checks(project)
    workflow = project.root / ".github/workflows/ci.yml"
    run(need("actionlint"), workflow)
    readme = (project.root / "README.md").read_text("utf-8")
    steps = yaml.safe_load(workflow.read_text())["jobs"]["checks"]["steps"]
    install, *commands = [step["run"] for step in steps if "run" in step]
    assert len(commands) >= 2 and all(command in readme for command in commands)
    assert ("uv sync --locked" if language == "python" else "npm ci") in install
