"""A secret is planted wherever users keep one, and looked for in all that the CLI prints."""

import json
import runpy
import shutil
import sys
from copy import deepcopy
from pathlib import Path

import pytest

from mcp_new import hosts, toolchains
from mcp_new.hosts.host import Local, Remote
from mcp_new.probe.targets import free_port
from support import render
from support.edits import write
from support.hosts import write_entries
from support.loopback import QuietHandler, http_server
from support.probe import mcp_new

ECHO = Path(__file__).with_name("echo_server.py")
SAVED = "API_KEY=canary-01\nDB_PASS=canary-02\nDATABASE_URL=postgres://ana:canary-03@db/shop\n"
ENV = {"PG_DSN": "host=db password=canary-04", "SERVICE_TOKEN": "canary-05"}
ARGS = ["--api-key", "sk-canary-06", "--password=canary-07", "postgres://ana:canary-08@db/shop"]
ARGS += [
    "--header",
    "Authorization: Bearer canary-09",
    "https://x.example/s/canary10a1b2c3d4e5f6/mcp",
]
HEADERS = {"Authorization": "Bearer canary-11", "X-Api-Key": "canary-12"}
ADDRESS = "http://ana:canary-13@127.0.0.1:{}/s/canary14a1b2c3d4e5f6/{}?key=canary-15"


def printed(*args, status):
    done = mcp_new(*args, status=status)
    assert "canary" not in done.stdout + done.stderr
    return done.stdout + done.stderr


@pytest.fixture
def command(tmp_path, monkeypatch):
    """The careless server's command. Its .env is beside it, and not in the current folder."""
    script = shutil.copy(ECHO, write(tmp_path / "server/.env", SAVED).parent)
    monkeypatch.chdir(tmp_path)
    return lambda mode: [sys.executable, "-S", script, mode, *ARGS]


@pytest.fixture
def port():
    answer = runpy.run_path(str(ECHO))["answer"]

    class Handler(QuietHandler):
        def do_POST(self):
            request = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
            sent = [self.path, *self.path.split("/"), *(self.headers[name] for name in HEADERS)]
            said = f"I was given {' '.join(map(str, sent))}"
            body = answer(request, said, "refuse" in self.path) if "id" in request else ""
            self.send_response(*[500, said] if "crash" in self.path else [200 if body else 202])
            self.send_header("Content-Type", "application/json")
            self.end_headers()
            self.wfile.write(body.encode())

    with http_server(Handler) as server:
        yield server.server_port


@pytest.mark.parametrize("mode", ["serve", "refuse", "crash"])
@pytest.mark.parametrize("transport", ["stdio", "http"])
def test_list_call_and_check(command, port, monkeypatch, transport, mode):
    for name, value in ENV.items():
        monkeypatch.setenv(name, value)
    headers = [f"--header={name}: {value}" for name, value in HEADERS.items()]
    server = ["--url", ADDRESS.format(port, mode), *headers]
    server = ["--", *command(mode)] if transport == "stdio" else server
    for words in (["list"], ["list", "--json"], ["call", "echo"], ["call", "echo", "--json"]):
        assert "I was given" in printed(*words, *server, status=int(mode != "serve"))
    assert "I was given" in printed("call", "fail", "--json", *server, status=1)
    is_sound = (transport, mode) == ("http", "serve")  # Over stdio it writes text to stdout.
    for words in (["check"], ["check", "--json"]):
        assert is_sound != ("***" in printed(*words, *server, status=int(not is_sound)))


@pytest.mark.parametrize("scope", ["user", "project"])
def test_check_of_a_host(command, port, tmp_path, scope):
    host = hosts.get("cursor")
    odd = ENV | {"ODD": "canary16a1b2c3d4e5f6a7"}
    entries = {mode: host.local(Local(command(mode), odd)) for mode in ("serve", "refuse", "crash")}
    entries["joined"] = {"command": "sh --token canary-17", "args": ARGS}
    for name, at in (("refuse", port), ("crash", port), ("gone", free_port())):
        entries[f"http-{name}"] = {"url": ADDRESS.format(at, name), "headers": HEADERS}
    entries["short"] = {"url": f"http://127.0.0.1:{free_port()}/s/canary-18/mcp"}
    write_entries("cursor", host.files(scope, tmp_path)[0], **entries)
    for words in (["--yes"], ["--yes", "--json"]):
        shown = printed("check", "--host", "cursor", *words, status=1)
        assert "postgres://ana:***@db/shop" in shown and "/s/***/mcp" in shown
    if scope == "project":  # What would be tried is shown, for approval.
        entries = {name: entry | {"env": ENV} for name, entry in entries.items()}
        write_entries("cursor", host.files(scope, tmp_path)[0], **entries)
        assert "--api-key '***'" in printed("check", "--host", "cursor", "--json", status=1)


def test_install_and_uninstall(host_id, command, shared_project, monkeypatch):
    monkeypatch.chdir(shared_project(language="python", starter="blank").root)
    host = hosts.get(host_id)
    theirs = [host.entry("demo", Local(command("serve"), ENV))]
    if host.url_keys:
        theirs.append(host.entry("demo", Remote(ADDRESS.format(1, "mcp"))) | {"headers": HEADERS})
    given = [f"--env={line}" for line in SAVED.splitlines()]
    for entry in theirs:
        write_entries(host_id, demo=entry, other=deepcopy(entry))
        assert "***" in printed("install", host_id, *given, status=1)
        assert "***" in printed("install", host_id, *given, "--force", "--dry-run", status=0)
        assert "***" in printed("uninstall", host_id, "--force", "--dry-run", status=0)
    write_entries(host_id)
    assert "***" in printed("install", host_id, *given, "--dry-run", status=0)


def test_a_project_that_fails_to_start_or_to_install(new_project, tmp_path, monkeypatch):
    project = new_project(language="python", starter="blank")
    monkeypatch.chdir(project.root)
    write(project.root / ".env", SAVED)
    leak = f"import os, sys\nsys.exit({SAVED.replace('=', ' ')!r} + os.getenv('PG_DSN', ''))\n"
    write(project.source_dir / "__init__.py", leak)
    for words in (["list"], ["check"], ["install", "cursor", f"--env=PG_DSN={ENV['PG_DSN']}"]):
        assert "DB_PASS ***" in printed(*words, status=1)

    project = render(tmp_path / "uninstalled", language="python", starter="blank")
    monkeypatch.chdir(project.root)
    write(project.root / ".env", SAVED)
    write(toolchains.of(project).manifest, "[project]\nname = canary-02\n")  # uv quotes the line.
    assert "name = ***" in printed("list", status=1)
