"""Every command uses the project's own package manager, and sees the rest of its workspace."""

import json
import os

import pytest

from mcp_new import toolchains
from mcp_new.toolchains import package_manager
from support import cli, commit_all, render, run
from support.edits import write_all, write_tool
from support.npm import pnpm

TOOL = """
import { word as built } from "built";
import { word as source } from "source";

export function register(server) {
  server.registerTool("words", {}, () => ({ content: [{ type: "text", text: built + source }] }));
}
"""
PNPM = {"pnpm-workspace.yaml": "packages: [./apps/*]"}


@pytest.mark.parametrize(
    ("files", "lock_file"),
    [
        ({}, "apps/demo/package-lock.json"),
        ({"apps/demo/pnpm-lock.yaml": ""}, "apps/demo/pnpm-lock.yaml"),
        ({"apps/demo/package.json": '\ufeff{"packageManager": "yarn@4"}'}, "apps/demo/yarn.lock"),
        (PNPM | {"apps/demo/package-lock.json": ""}, "pnpm-lock.yaml"),
        ({"pnpm-workspace.yaml": "packages: ['**', '!apps/demo']"}, "apps/demo/package-lock.json"),
        ({"pnpm-workspace.yaml": "packages: ['*']"}, "apps/demo/package-lock.json"),
        ({"pnpm-workspace.yaml": "[", "pnpm-lock.yaml": ""}, "apps/demo/package-lock.json"),
        ({"package.json": '{"workspaces": ["apps/demo/"]}'}, "package-lock.json"),
        ({"package.json": '{"workspaces": {"packages": ["apps/**"]}}', "bun.lock": ""}, "bun.lock"),
    ],
)
def test_the_package_manager_and_workspace_are_found(tmp_path, files, lock_file):
    write_all(tmp_path, files)
    assert package_manager.of(tmp_path / "apps/demo").lock_file == tmp_path / lock_file


def test_a_pnpm_workspace(tmp_path, monkeypatch):
    monkeypatch.setenv("PATH", f"{pnpm().parent}{os.pathsep}{os.environ['PATH']}")
    monkeypatch.setenv("CI", "true")
    write_all(tmp_path, PNPM | {"package.json": "{}", ".gitignore": "node_modules"})
    siblings = {"built": "index.js", "source": "index.ts"}
    for name, entry in siblings.items():
        manifest = json.dumps({"name": name, "type": "module", "exports": f"./{entry}"})
        files = {"package.json": manifest, entry: 'export const word = "old";'}
        write_all(tmp_path / "apps" / name, files)
    project = render(tmp_path / "apps/demo", language="typescript")
    wanted = [f"dependencies.{name}=workspace:*" for name in siblings]
    run("npm", "pkg", "set", *wanted, cwd=project.root)
    write_tool(project, "words", TOOL)

    assert "oldold" in cli("call", "words", cwd=project.root).stdout
    assert not toolchains.of(project).is_stale()
    for name, entry in siblings.items():
        write_all(tmp_path / "apps" / name, {entry: 'export const word = "new";'})
    assert "newnew" in cli("call", "words", cwd=project.root).stdout

    commit_all(tmp_path)
    cli("update", "--set", "transport=http", cwd=project.root)
    assert "@hono/node-server" in (tmp_path / "pnpm-lock.yaml").read_text()
    assert "pnpm test" in cli("add", "tool", "greet", cwd=project.root).stderr
    assert not list(tmp_path.glob("apps/*/package-lock.json"))


def test_a_uv_workspace(tmp_path):
    write_all(tmp_path, {"pyproject.toml": '[tool.uv.workspace]\nmembers = ["apps/*"]\n'})
    flags = ["--lib", "--vcs=none", "--no-pin-python", "--python=3.11"]
    run("uv", "init", *flags, "apps/words", cwd=tmp_path)
    project = render(tmp_path / "apps/demo", language="python")
    run("uv", "add", "--frozen", "words", cwd=project.root)
    tool = "import words\ndef register(server): server.add_tool(words.hello, name='words')"
    write_tool(project, "words", tool)
    assert "Hello from words" in cli("call", "words", cwd=project.root).stdout
    write_all(tmp_path, {"apps/words/src/words/__init__.py": "def hello() -> str: return 'edited'"})
    assert "edited" in cli("call", "words", cwd=project.root).stdout
    assert toolchains.of(project).lock_file == tmp_path / "uv.lock"
