"""Run other people's programs with a bare environment, and with no network but loopback."""

import json
import os
import select
import shutil
import signal
import subprocess
import sys
import time
from contextlib import suppress
from pathlib import Path

SECONDS = 180
QUIET = {
    **dict.fromkeys(["DO_NOT_TRACK", "DISABLE_TELEMETRY", "DISABLE_AUTOUPDATER", "NO_COLOR"], "1"),
    "CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC": "1",
    "GEMINI_TELEMETRY_ENABLED": "false",
    "GOOSE_DISABLE_KEYRING": "1",
    "GOOSE_TELEMETRY_OFF": "1",
    "LANGSMITH_TRACING": "false",
    "MASTRA_TELEMETRY_DISABLED": "1",
    "OPENAI_AGENTS_DISABLE_TRACING": "1",
    "OPENCODE_DISABLE_AUTOUPDATE": "1",
    "OPENCODE_DISABLE_DEFAULT_PLUGINS": "1",
    "OPENCODE_DISABLE_MODELS_FETCH": "1",
}
WAIT_FOR_PORT = """
import socket, time
while socket.socket().connect_ex(("127.0.0.1", 8000)):
    time.sleep(0.1)
"""


class Sandbox:
    """A network namespace, which lasts until `close`."""

    def __init__(self, home, cwd):
        self.home, self.cwd = home, cwd
        node = Path(shutil.which("node")).parent
        self.env = QUIET | {"HOME": str(home), "PATH": f"{node}:/usr/bin:/bin", "LANG": "C.UTF-8"}
        hold = "ip link set lo up && ip -brief link && echo && exec cat"
        self._processes = []
        holder = self._spawn(["unshare", "--map-root-user", "--net", "sh", "-c", hold], os.environ)
        links = list(iter(lambda: holder.stdout.readline().strip(), b""))
        assert [link.split()[0] for link in links] == [b"lo"]
        self._enter = ["nsenter", f"--target={holder.pid}", "-U", "-n", "--preserve-credentials"]

    def _spawn(self, argv, env, **options):
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "bufsize": 0}
        process = subprocess.Popen(argv, env=env, start_new_session=True, **pipes, **options)
        self._processes.append(process)
        return process

    def start(self, *argv, **options):
        return self._spawn([*self._enter, *map(str, argv)], self.env, cwd=self.cwd, **options)

    def run(self, *argv, check=True):
        """What a command prints, on either stream."""
        process = self.start(*argv, stderr=subprocess.STDOUT)
        output = process.communicate(timeout=SECONDS)[0].decode()
        assert process.returncode == 0 or not check, output
        return output

    def serve(self, argv):
        """Start an HTTP server on its default port, which is free in here."""
        self.start(*argv)
        self.run(sys.executable, "-c", WAIT_FOR_PORT)

    def close(self):
        for process in reversed(self._processes):
            with suppress(ProcessLookupError), process:
                os.killpg(process.pid, signal.SIGKILL)


class JsonRpc:
    """Requests to a process that speaks JSON-RPC, one message a line."""

    def __init__(self, process):
        self._process, self._last_id = process, 0

    def notify(self, method, **message):
        line = json.dumps({"jsonrpc": "2.0", "method": method, **message})
        self._process.stdin.write(f"{line}\n".encode())

    def ask(self, method, **params):
        self._last_id += 1
        self.notify(method, id=self._last_id, params=params)
        deadline, stdout = time.monotonic() + SECONDS, self._process.stdout
        while select.select([stdout], [], [], max(0, deadline - time.monotonic()))[0]:
            message = json.loads(stdout.readline())
            if message.get("id") == self._last_id and "method" not in message:
                assert "result" in message, message
                return message["result"]
        raise TimeoutError(method)
