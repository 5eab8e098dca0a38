"""The notes starter's search, against tools in the same server that read every file."""

import itertools
import random
import time
from collections.abc import Iterator
from functools import partial
from pathlib import Path

from wire import Wire, argv_of, listed
from workbench import Row, Workbench, timed

SIZES = (1_000, 10_000, 100_000)
# With `fold`, read_all finds the same notes as the starter. Without, it only lowers case.
# stat_all is the least that a search must do so as never to be stale.
PYTHON = """
import os
from .. import notes
def read_all(query: str, fold: bool) -> dict[str, int]:
    simplify = notes.fold if fold else str.lower
    texts = (simplify(path.read_text("utf-8")) for path in notes.root().rglob("*.md"))
    return {"total": sum(all(word in text for word in query.split()) for text in texts)}
def stat_all(query: str) -> dict[str, int]:
    return {"total": sum(os.stat(path).st_size for _, path in notes.walk(notes.root(), {}))}
def register(server):
    server.add_tool(read_all)
    server.add_tool(stat_all)
"""
TYPESCRIPT = """
import { readFileSync, readdirSync, statSync } from "node:fs";
import * as z from "zod";
import * as notes from "../notes.ts";
const inputSchema = z.object({ query: z.string(), fold: z.boolean().optional() });
export function register(server) {
  server.registerTool("read_all", { inputSchema }, (input) => {
    const simplify = input.fold ? notes.fold : (text) => text.toLowerCase();
    const root = notes.root();
    const found = readdirSync(root, { recursive: true }).filter((name) => {
      if (!name.endsWith(".md")) return false;
      const text = simplify(readFileSync(`${root}/${name}`, "utf8"));
      return input.query.split(" ").every((word) => text.includes(word));
    });
    return { structuredContent: { total: found.length } };
  });
  server.registerTool("stat_all", { inputSchema }, () => {
    const total = notes.walk(notes.root()).reduce((sum, [, path]) => sum + statSync(path).size, 0);
    return { structuredContent: { total } };
  });
}
"""


def write_vault(folder: Path, size: int) -> list[str]:
    """Notes of 2.3 kB, 100 to a folder, with words as frequent as in prose. Gives queries."""
    rng = random.Random(size)
    syllables = [a + b for a in "bcdfglmnprstv" for b in "aeiou"]
    words = ["".join(rng.choices(syllables, k=rng.randint(1, 4))) for _ in range(20_000)]
    spelled = [word + "ción" if rng.random() < 0.1 else word for word in words]
    weights = list(itertools.accumulate(1 / rank for rank in range(1, len(words) + 1)))
    for number in range(size):
        path = folder / str(number // 100) / f"{number}.md"
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(" ".join(rng.choices(spelled, cum_weights=weights, k=370)), "utf-8")
    long = [word for word in words if len(word) >= 6]
    return [long[30], long[3000], f"{long[100]} {long[5]}", "absent"]


def search(bench: Workbench) -> Iterator[Row]:
    projects = {}
    for language, name, source in [
        ("Python", "demo/tools/read_all.py", PYTHON),
        ("TypeScript", "tools/read_all.ts", TYPESCRIPT),
    ]:
        project = bench.project("--language", language.lower(), "--starter", "notes")
        (project / "src" / name).write_text(source)
        if language == "TypeScript":
            with (project / "src/tools/index.ts").open("a") as index:
                index.write('export * as read_all from "./read_all.ts";\n')
            bench.run("node", "build.mjs", cwd=project)
        projects[language] = project

    def totals(wire: Wire, queries: list[str], tool: str, **more: bool) -> list[int]:
        calls = ({"name": tool, "arguments": {"query": query, **more}} for query in queries)
        return [wire.request("tools/call", **call)["structuredContent"]["total"] for call in calls]

    def mean(wire: Wire, queries: list[str], tool: str, **more: bool) -> float:
        return timed(lambda: totals(wire, queries, tool, **more)) / len(queries)

    yield ("Notes", "First search", "Warm", "Reading all", "Lower case only", "Stat only", "Memory")
    for size in SIZES:
        vault = bench.fresh()
        queries = write_vault(vault, size)
        time.sleep(2)  # The server caches no note that is newer than this.
        for language, project in projects.items():
            with listed(argv_of(project), bench.env | {"NOTES_DIR": str(vault)}) as wire:
                first = mean(wire, queries[:1], "search_notes")
                same = totals(wire, queries, "search_notes")
                memory = wire.megabytes()
                assert same == totals(wire, queries, "read_all", fold=True)
                warm, *others = bench.race(
                    partial(mean, wire, queries, "search_notes"),
                    partial(mean, wire, queries, "read_all", fold=True),
                    partial(mean, wire, queries, "read_all", fold=False),
                    partial(mean, wire, queries, "stat_all"),
                    rounds=bench.rounds if size < SIZES[-1] else 1,
                )
            slower = (f"{other:,.0f} ms ({other / warm:.1f}x)" for other in others)
            times = (f"{first:,.0f} ms", f"{warm:,.0f} ms", *slower)
            yield (f"{size:,}, {language}", *times, f"{memory:,.0f} MB")
