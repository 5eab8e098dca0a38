"""Python, TypeScript and mcp-new never take different values from one .env."""

import json
import random
import re
from dataclasses import replace

from support import run

PYTHON = """
import json, os, pathlib, sys
from demo import settings

def read(folder):
    os.environ.clear()
    settings.ROOT = pathlib.Path(folder)
    settings.load()
    return dict(os.environ)

print(json.dumps([read(folder) for folder in json.load(sys.stdin)]))
"""
TYPESCRIPT = """
import { json } from "node:stream/consumers";
import { readEnv } from "./src/runtime/env.ts";

function read(folder) {
  try { return readEnv(`${folder}/.env`); } catch (error) { return error.message; }
}
console.log(JSON.stringify((await json(process.stdin)).map(read)));
"""
PIECES = [
    *"ab1 #'\"`\\$={}:ñ\t",
    "\\n",
    "\\t",
    "\\\\",
    " # c",
    "${A}",
    "\n",
    "\r\n",
    "\xa0",
    "\x0c",
]
STARTS = ["A=", "A=", "B=", "B = ", "export A=", "  C=", "a.b-c=", "A", "A: ", "# ", "", "export B"]
USUAL = [
    "A=plain",
    "A = two words  # a comment",
    "export A='ab#0123 $x \"q\"'",
    'A="pa$word #1"',
    'A="-----BEGIN KEY-----\r\nabc\r\n-----END KEY-----"\r\nB=2',
    'A="one\\ntwo"',
    "A=C:\\Users\\José\\notes",
    "A=\\\\server\\share",
    "A='C:\\notes'",
    "A=postgres://u:p%23@h/db?x=1&y=2",
    'A={"k": "v"}',
    "\ufeffA=1\n\n   \nsome notes of mine\nB= # nothing",
]


def drawn(rng):
    def line():
        quote = rng.choice(["", "", "'", '"'])
        value = "".join(rng.choices(PIECES, [6] * 3 + [1] * (len(PIECES) - 3), k=rng.randrange(7)))
        return rng.choice(STARTS) + quote + value + quote + rng.choice(["", "", " ", " # it's"])

    return rng.choice(["\n", "\r\n", "\r"]).join(line() for _ in range(rng.randint(1, 3)))


def test_all_three_read_the_same_or_typescript_names_the_line(shared_project, tmp_path, caplog):
    caplog.set_level("ERROR")  # python-dotenv warns of each line that it skips.
    rng = random.Random(1)
    contents = USUAL + [drawn(rng) for _ in range(3000)]
    folders = [tmp_path / str(number) for number in range(len(contents))]
    for folder, content in zip(folders, contents, strict=True):
        folder.mkdir()
        (folder / ".env").write_bytes(content.encode())
    listed = json.dumps(list(map(str, folders)))
    python, typescript = (
        shared_project(language=language, starter="blank") for language in ("python", "typescript")
    )
    node = ["node", "--import", "tsx", "--input-type=module", "-e", TYPESCRIPT]
    by_typescript = json.loads(run(*node, cwd=typescript.root, input=listed).stdout)
    by_python = json.loads(
        run("uv", "run", "python", "-c", PYTHON, cwd=python.root, input=listed).stdout
    )

    for number, content in enumerate(contents):
        assert replace(python, root=folders[number]).saved_settings() == by_python[number], content
        if isinstance(values := by_typescript[number], str):
            assert content not in USUAL and re.search(r"line \d+:", values), content
        else:
            assert {name: values[name] for name in values if values[name]} == by_python[number]
    assert sum(isinstance(values, dict) and bool(values) for values in by_typescript) > 500
