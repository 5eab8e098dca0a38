"""GitHub's API, beside FastMCP.from_openapi: start-up, sizes and the catalog's search."""

import json
import statistics
import time
from collections.abc import Iterator
from functools import partial
from pathlib import Path

import yaml
from wire import argv_of, listed
from workbench import HEADER, Row, Workbench, row

FASTMCP = """
import json, sys
from fastmcp import FastMCP
FastMCP.from_openapi(json.load(open(sys.argv[1], "rb"))).run(show_banner=False)
"""
NOWHERE = {"API_BASE_URL": "http://127.0.0.1:9"}  # Nothing here calls the API.


def description(bench: Workbench) -> Path:
    folder = bench.folder / "octokit"
    spec = folder / "node_modules/@octokit/openapi/generated/api.github.com.json"
    if not spec.exists():
        bench.run("npm", "install", "--prefix", folder, "@octokit/openapi@24.0.0")
    return spec


def github(bench: Workbench) -> Iterator[Row]:
    spec = description(bench)
    flags = ["--openapi", str(spec), "--writes"]
    env = bench.env | NOWHERE

    def start(argv: list[str | Path]) -> float:
        began = time.perf_counter()
        with listed(argv, env):
            return (time.perf_counter() - began) * 1000

    languages = ("Python", "TypeScript")
    ours = [argv_of(bench.project(*flags, "--language", each.lower())) for each in languages]
    peer: list[str | Path] = [bench.fastmcp.with_name("python"), "-c", FASTMCP, spec]
    create = partial(bench.timed, partial(bench.project, *flags, "--no-install"))
    *starts, theirs, created = bench.race(*(partial(start, each) for each in [*ours, peer]), create)
    yield HEADER
    yield row("`create --no-install`", created, "FastMCP's start", theirs, "< 0.5")
    for language, argv, mine in zip(languages, ours, starts, strict=True):
        yield row(f"Spawn to first `tools/list`, {language}", mine, "FastMCP", theirs, "< 0.2")
        yield (
            f"The catalog's listing, {language}",
            *_alone(sum(_sizes(argv, env)), "B", "≤ 4,000"),
        )
        yield (f"Requests found in the top five, {language}", *_alone(_hits(argv, env), "", "≥ 18"))
    peers = _sizes(peer, env)
    for language in languages:
        every = bench.project(*flags, "--include", "*", "--language", language.lower())
        sizes = _sizes(argv_of(every), env)
        for name, measure, target in [("Median", statistics.median, 1), ("Largest", max, 16)]:
            title = f"{name} of {len(sizes):,} tools, {language}"
            yield row(title, measure(sizes), "FastMCP", measure(peers), f"≤ {target} kB", "B")


def _alone(figure: int, unit: str, target: str) -> Row:
    return (f"{figure:,} {unit}".strip(), "", "", "", target)


def _sizes(argv: list[str | Path], env: dict[str, str]) -> list[int]:
    with listed(argv, env) as wire:
        tools = wire.request("tools/list")["tools"]
    return [len(json.dumps(t, ensure_ascii=False, separators=(",", ":")).encode()) for t in tools]


def _hits(argv: list[str | Path], env: dict[str, str]) -> int:
    requests = yaml.safe_load(Path(__file__).with_name("openapi_requests.yml").read_bytes())
    hits = 0
    with listed(argv, env) as wire:
        for query, name in requests.items():
            result = wire.request(
                "tools/call", name="search_operations", arguments={"query": query}
            )
            found = json.loads(result["content"][0]["text"])["operations"]
            hits += name in [each["name"] for each in found[:5]]
    return hits
