"""Installing an npm package is all it takes, in the project, its bundle and its image."""

import json
import shutil

import pytest

from mcp_new import toolchains
from support import render, run
from support.bundles import make_bundle, unpack
from support.deploy import call_over_stdio
from support.edits import write_tool
from support.image import replay
from support.npm import pnpm

# One loads a file of its own, one is a native addon, and one needs an older `ms` than ours.
PACKAGES = ["sql.js@1.13.0", "@node-rs/crc32@1.10.6", "debug@2.6.9", "ms@2.1.3"]
TOOL = """
import { createRequire } from "node:module";
import { crc32 } from "@node-rs/crc32";
import sql from "sql.js";

const here = createRequire(import.meta.url);
const version = (require) => require("ms/package.json").version;
const versions = [here, createRequire(here.resolve("debug"))].map(version);

export function register(server) {
  server.registerTool("packages", {}, async () => {
    const [{ values }] = new (await sql()).Database().exec("SELECT 6 * 7");
    return { content: [], structuredContent: { found: [values[0][0], crc32("a"), ...versions] } };
  });
}
"""


async def found(argv, cwd):
    return json.loads(await call_over_stdio(argv, "packages", {}, cwd=cwd))["found"]


@pytest.mark.parametrize("manager", ["npm", "pnpm"])
async def test_packages_load_everywhere(node24, manager, tmp_path):
    project = render(tmp_path / "demo", language="typescript", docker=True, publish=True)
    write_tool(project, "packages", TOOL)
    if manager == "pnpm":  # As `pnpm approve-builds` writes it.
        (project.root / "pnpm-workspace.yaml").write_text("allowBuilds:\n  esbuild: false\n")
    run(pnpm() if manager == "pnpm" else "npm", "add", *PACKAGES, cwd=project.root)
    toolchains.of(project).build()
    expected = [42, 0xE8B7BE43, "2.1.3", "2.0.0"]
    assert await found(toolchains.of(project).server_argv(), tmp_path) == expected

    _, bundled = unpack(make_bundle(project), tmp_path / "bundle")
    app, image = replay(project, tmp_path)
    assert await found(bundled, tmp_path) == expected
    assert await found([shutil.which("node"), *image["CMD"][1:]], app) == expected
    assert not (app / "node_modules/typescript").exists()
