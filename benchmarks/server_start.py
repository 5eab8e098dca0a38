"""How fast a generated server starts, beside its peers and a bare server on the same SDK."""

from collections.abc import Iterator
from pathlib import Path

from wire import argv_of, listed
from workbench import HEADER, Row, Workbench, row

BARE_PYTHON = """
from mcp.server import MCPServer
server = MCPServer("bare")
@server.tool()
def count_words(text: str) -> int:
    return len(text.split())
server.run()
"""
BARE_TYPESCRIPT = """
import { McpServer } from "@modelcontextprotocol/server";
import { serveStdio } from "@modelcontextprotocol/server/stdio";
import * as z from "zod";
serveStdio(() => {
  const server = new McpServer({ name: "bare", version: "0" });
  server.registerTool("count_words", { inputSchema: z.object({ text: z.string() }) }, (input) => ({
    content: [{ type: "text", text: String(input.text.split(" ").length) }],
  }));
  return server;
});
"""


def start(bench: Workbench) -> Iterator[Row]:
    memory: dict[str, float] = {}

    def first_list(name: str, argv: list[str | Path]) -> float:
        began = bench.clock()
        with listed(argv, {"PATH": bench.env["PATH"]}) as wire:  # As a host has it.
            elapsed = bench.clock(wire.process.pid) - began
            memory[name] = wire.megabytes()
        return elapsed

    yield HEADER
    for language, name, peer in [
        ("Python", "create-mcp", bench.create_mcp_project()),
        ("TypeScript", "xmcp", bench.xmcp_project()),
    ]:
        project = bench.project("--language", language.lower())
        servers = {"ours": argv_of(project), name: argv_of(peer)}
        servers |= (bare := _bare(bench, project))
        runners = (lambda each=each: first_list(*each) for each in servers.items())
        ours, theirs, *floors = bench.race(*runners, rounds=3 * bench.rounds)
        yield row(f"Spawn to first `tools/list`, {language}", ours, name, theirs, "< 1")
        for kind, floor in zip(bare, floors, strict=True):
            yield row("The same", ours, kind, floor, "≤ 1.05")
        yield row("Its memory", memory["ours"], name, memory[name], "< 1", "MB")


def _bare(bench: Workbench, project: Path) -> dict[str, list[str | Path]]:
    """One tool on the project's own SDK."""
    if (project / "pyproject.toml").exists():
        (project / "bare.py").write_text(BARE_PYTHON)
        return {"a bare server": [project / ".venv/bin/python", project / "bare.py"]}
    (project / "bare.js").write_text(BARE_TYPESCRIPT)
    flags = ["--bundle", "--minify", "--platform=node", "--format=esm", "--outfile=bare.mjs"]
    bench.run(project / "node_modules/.bin/esbuild", "bare.js", *flags, cwd=project)
    return {
        "a bare server": ["node", project / "bare.js"],
        "one that is bundled and minified": ["node", project / "bare.mjs"],
    }
