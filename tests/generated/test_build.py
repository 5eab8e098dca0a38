"""A TypeScript project's build and scripts."""

import json
import re
import shutil

import pytest

from mcp_new import toolchains
from mcp_new.errors import Failure
from support import connect, run
from support.deploy import call_over_stdio
from support.edits import append, write_all, write_tool

LAZY_TOOL = """
export function register(server) {
  server.registerTool("lazy", {}, async () => {
    return { content: [{ type: "text", text: (await import("./_word.ts")).word }] };
  });
}
"""


@pytest.mark.parametrize(("locale", "words"), [("en", "never loaded"), ("es", "no se carga")])
def test_a_forgotten_file_is_named_with_the_line_that_lists_it(new_project, locale, words):
    project = new_project(language="typescript", locale=locale)
    files = {
        "src/tools/admin/purge-all.ts": "export function register() {}",
        "src/tools/_draft.ts": "",
        "src/tools/_old/one.ts": "",
        "src/tools/helper.ts": "export const one = 1;",
        "src/tools/types.ts": "export type One = 1;",
    }
    write_all(project.root, files)
    index = project.source_dir / "tools/index.ts"
    append(index, 'import "./helper.ts";\nimport type {\nOne} from "./types.ts";')
    with pytest.raises(Failure) as failure:
        toolchains.of(project).build()
    said = f"{failure.value.cause}\n{failure.value.remedy}"
    assert re.findall(rf"(\S+) (?:is )?{words}", said) == ["src/tools/admin/purge-all.ts"]
    append(index, re.search("export .*;", said)[0])
    toolchains.of(project).build()


async def test_rebuilds_spare_a_running_server_and_do_not_pile_up(new_project):
    project = new_project(language="typescript")
    toolchain, dist = toolchains.of(project), project.root / "dist"
    write_tool(project, "lazy", LAZY_TOOL)

    def build(word):
        (project.source_dir / "tools/_word.ts").write_text(f'export const word = "{word}";')
        toolchain.build()

    for name in ["demo.mcpb", *(f"chunk-{number}.js" for number in range(100))]:
        (dist / name).touch()
    build("first")
    async with connect(project) as client:
        build("second")
        build("third")
        assert (await client.call_tool("lazy", {})).content[0].text == "first"
    assert (dist / "demo.mcpb").exists()

    (packed,) = json.loads(run("npm", "pack", "--dry-run", "--json", cwd=project.root).stdout)
    shipped = [project.root / f["path"] for f in packed["files"] if f["path"].startswith("dist/")]
    assert len({*dist.glob("*.js*")} - {*shipped, dist / "inputs.json"}) == 40
    (word,) = [file for file in shipped if re.fullmatch(r"_word.*\.js", file.name)]
    assert "third" in word.read_text()


async def test_npm_start_builds_and_serves(new_project):
    root = new_project(language="typescript").root
    shutil.rmtree(root / "dist")
    argv = [shutil.which("npm"), "start", "--silent"]
    answer = await call_over_stdio(argv, "count_words", {"text": "one two"}, cwd=root)
    assert json.loads(answer)["words"] == 2


@pytest.mark.parametrize("node", ["on PATH", "24"])
def test_npm_test_takes_filters(new_project, node, request):
    if node == "24":
        request.getfixturevalue("node24")
    project = new_project(language="typescript")
    case = 'test("{0}", () => {{ console.log("ran:{0}"); assert("{0}" !== "bad"); }});\n'
    start = 'import assert from "node:assert";\nimport { test } from "node:test";\n'
    files = {
        "tests/mine/a.test.ts": start + case.format("apple") + case.format("pear"),
        "tests/mine/b.test.ts": start + case.format("bad"),
    }
    write_all(project.root, files)

    def ran(*args, status=0):
        done = run("npm", "test", "--", *args, cwd=project.root, status=status)
        return re.findall(r"^ran:(\w+)", done.stdout, re.MULTILINE)

    assert ran("./tests/mine/a.test.ts") == ["apple", "pear"]
    assert ran("--test-name-pattern=pear") == ["pear"]
    assert ran("--test-name-pattern", "bad", "tests/mine", status=1) == ["bad"]
    assert ran("tests/typo.test.ts", status=1) == []
