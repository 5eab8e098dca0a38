"""Faulty servers to probe, and proof that they are gone."""

import json
import os
import sys
from pathlib import Path

import psutil

from mcp_new.probe.targets import Command


def fake_argv(**spec):
    return [sys.executable, "-S", str(Path(__file__).with_name("fake_server.py")), json.dumps(spec)]


def fake(**spec):
    return Command(fake_argv(**spec), dict(os.environ))


def tool(name="echo", required=(), **properties):
    schema = {"type": "object", "properties": properties, "required": list(required)}
    return {"name": name, "description": "Does a thing.", "inputSchema": schema}


def survivors(pid_file):
    """Those of the recorded processes that still run."""
    pids = [int(line) for line in pid_file.read_text().split()]
    assert pids
    alive = []
    for pid in pids:
        try:
            if psutil.Process(pid).status() != psutil.STATUS_ZOMBIE:
                alive.append(pid)
        except psutil.NoSuchProcess:
            pass
    return alive
