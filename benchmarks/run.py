"""Measure mcp-new beside its peers: python benchmarks/run.py [SUITE ...] [--rounds N]

Builds this checkout, installs it and the peers in a scratch folder, and prints Markdown tables.
Needs Linux, git, Node and wrk. Servers listen on loopback only.
"""

import argparse
import os
import platform
import tempfile
from functools import partial
from pathlib import Path

import commands
import growth
import http_calls
import notes_search
import openapi_github
import postgres_calls
import reloading
import server_start
from workbench import Workbench

SUITES = {
    "create": commands.create,
    "create-cold": partial(commands.create, cold=True),
    "cli": commands.cli,
    "start": server_start.start,
    "http": http_calls.calls,
    "notes": notes_search.search,
    "postgres": postgres_calls.calls,
    "openapi": openapi_github.github,
    "call": commands.call,
    "tools": growth.tools,
    "operations": growth.operations,
    "lessons": growth.lessons,
    "reload": reloading.reload,
    "reload-memory": reloading.memory,
    "workshop": commands.workshop,
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("suites", nargs="*", metavar="SUITE", help=", ".join(SUITES))
    parser.add_argument("--rounds", type=int, default=7)
    parser.add_argument("--keep", type=Path, help="Work in this folder, and reuse its peers.")
    parser.add_argument("--cpu", action="store_true", help="Give commands' CPU time, if busy.")
    options = parser.parse_args()
    if unknown := set(options.suites) - SUITES.keys():
        parser.error(f"no such suite: {', '.join(unknown)}")
    with tempfile.TemporaryDirectory() as scratch:
        bench = Workbench((options.keep or Path(scratch)).resolve(), options.rounds, options.cpu)
        node = bench.run("node", "--version").strip()
        print(f"{os.cpu_count()} cores, Python {platform.python_version()}, Node {node}")
        for name in options.suites or SUITES:
            print(f"\n## {name}\n")
            for number, row in enumerate(SUITES[name](bench)):
                print(f"| {' | '.join(row)} |", flush=True)
                if number == 0:
                    print("|---" * len(row) + "|")


if __name__ == "__main__":
    main()
