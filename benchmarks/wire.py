"""A bare stdio client, so that no SDK's own cost is counted."""

import json
import subprocess
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

MODERN, LEGACY = "2026-07-28", "2025-11-25"
META = {
    "io.modelcontextprotocol/protocolVersion": MODERN,
    "io.modelcontextprotocol/clientCapabilities": {},
}
HELLO = {
    "protocolVersion": LEGACY,
    "capabilities": {},
    "clientInfo": {"name": "benchmark", "version": "0"},
}


class Wire:
    def __init__(self, process: "subprocess.Popen[bytes]") -> None:
        self.process, self.count = process, 0

    def send(self, method: str, **fields: Any) -> None:
        assert self.process.stdin
        message = {"jsonrpc": "2.0", "method": method, **fields}
        self.process.stdin.write(json.dumps(message).encode() + b"\n")
        self.process.stdin.flush()

    def request(self, method: str, **params: Any) -> Any:
        assert self.process.stdout
        self.count += 1
        self.send(method, id=self.count, params=params)
        replies = map(json.loads, self.process.stdout)
        return next(reply for reply in replies if reply.get("id") == self.count)["result"]

    def megabytes(self) -> float:
        status = Path(f"/proc/{self.process.pid}/status").read_text()
        return int(status.split("VmRSS:")[1].split()[0]) / 1024


@contextmanager
def listed(argv: list[str | Path], env: dict[str, str]) -> Iterator[Wire]:
    """A server that has just answered tools/list, in the revision that every peer speaks."""
    pipe, quiet = subprocess.PIPE, subprocess.DEVNULL
    with subprocess.Popen(argv, env=env, stdin=pipe, stdout=pipe, stderr=quiet) as process:
        try:
            wire = Wire(process)
            wire.request("initialize", **HELLO)
            wire.send("notifications/initialized")
            assert wire.request("tools/list")["tools"]
            yield wire
        finally:
            process.kill()


def argv_of(project: Path) -> list[str | Path]:
    """The command of a project named demo, whichever scaffolder made it."""
    if (project / "build_backend.py").exists():  # Ours, as `install` gives it to a host.
        return [project / ".venv/bin/python", "-P", "-m", "demo"]
    if (project / "pyproject.toml").exists():
        return [project / ".venv/bin/demo"]
    entries = (project / name for name in ("dist/main.js", "dist/stdio.js", "build/index.js"))
    return ["node", next(entry for entry in entries if entry.exists())]
