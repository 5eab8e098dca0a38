"""Faulty servers to probe, and proof that they are gone."""

import json
import os
import signal
import sys
from contextlib import redirect_stderr, redirect_stdout
from io import StringIO
from pathlib import Path
from types import SimpleNamespace

import pytest

from mcp_new.cli import app
from mcp_new.probe.targets import Command
from support import is_gone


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
    return [pid for pid in pids if not is_gone(pid)]


def mcp_new(*args, status=0):
    """Run the CLI in this process, which saves importing the SDK each time."""
    out, err, handler = StringIO(), StringIO(), signal.getsignal(signal.SIGTERM)
    with redirect_stdout(out), redirect_stderr(err), pytest.raises(SystemExit) as ended:
        try:
            app.run([str(arg) for arg in args])
        finally:
            signal.signal(signal.SIGTERM, handler)
    done = SimpleNamespace(stdout=out.getvalue(), stderr=err.getvalue())
    assert ended.value.code == status, done
    return done


def findings(*args, status=0):
    """Evidence and remedy by id, from `check --json`."""
    report = json.loads(mcp_new("check", "--json", *args, status=status).stdout)
    assert report["ok"] == (status == 0)
    found = {}
    for each in report["findings"]:
        found[each["id"]] = found.get(each["id"], "") + f"{each['evidence']}\n{each['remedy']}\n"
    return found
