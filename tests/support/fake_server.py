"""A stdio server with the faults that its one argument, a JSON object, asks for.

It uses no SDK, so that it starts at once and can break rules that an SDK would keep.
"""

import json
import os
import subprocess
import sys
import time

spec = json.loads(sys.argv[1])
if "file" in spec:  # Too long for a command line.
    with open(spec["file"], encoding="utf-8") as file:
        spec = json.load(file)
eras = spec.get("eras", ["modern", "legacy"])
ECHO = {"name": "echo", "description": "Echo.", "inputSchema": {"type": "object"}}
LISTINGS = {
    "tools/list": ("tools", spec.get("tools", [ECHO])),
    "resources/list": ("resources", spec.get("resources", [])),
    "resources/templates/list": ("resourceTemplates", spec.get("templates", [])),
    "prompts/list": ("prompts", spec.get("prompts", [])),
}
INFO = {"name": spec.get("name", "fake"), "version": "1.0"}
CAPABILITIES = {"tools": {}, "resources": {}, "prompts": {}}
CACHE = {"ttlMs": 0, "cacheScope": "private"}


def write(text):
    sys.stdout.buffer.write(text.encode())
    sys.stdout.buffer.flush()


def record(key, line):
    if key in spec:
        with open(spec[key], "a", encoding="utf-8") as file:
            file.write(f"{line}\n")


def answer(method, params):
    if method in spec.get("results", {}):
        return spec["results"][method]
    if method == "server/discover" and "modern" in eras:
        stamp = {"_meta": {"io.modelcontextprotocol/serverInfo": INFO}}
        return {"supportedVersions": ["2026-07-28"], "capabilities": CAPABILITIES} | CACHE | stamp
    if method == "initialize" and "legacy" in eras:
        return {"protocolVersion": "2025-11-25", "capabilities": CAPABILITIES, "serverInfo": INFO}
    if method in LISTINGS:
        key, entries = LISTINGS[method]
        cursors = spec.get("cursors", {})  # Another spelling for the cursor of some offsets.
        offsets = {text: offset for offset, text in cursors.items()}
        start = int(offsets.get(params.get("cursor"), params.get("cursor", 0)))
        end = start + spec.get("page", len(entries))
        more = {"nextCursor": cursors.get(str(end), str(end))} if end < len(entries) else {}
        return {key: entries[start:end]} | more | CACHE
    text = json.dumps(params.get("arguments"))
    return {
        "tools/call": {"content": [{"type": "text", "text": text}]},
        "resources/read": {"contents": [{"uri": params.get("uri"), "text": params.get("uri")}]}
        | CACHE,
        "prompts/get": {"messages": [{"role": "user", "content": {"type": "text", "text": text}}]},
    }.get(method)


record("pids", os.getpid())
record("cwd", os.getcwd())
for detached in spec.get("children", []):
    sleeper = [sys.executable, "-S", "-c", "import time; time.sleep(120)"]
    record("pids", subprocess.Popen(sleeper, start_new_session=detached).pid)
write(spec.get("banner", ""))
sys.stderr.buffer.write(spec.get("log", "").encode())
sys.stderr.flush()
time.sleep(spec.get("delay", 0))
if "exit" in spec:
    sys.exit(spec["exit"])
for line in sys.stdin.buffer:
    request = json.loads(line)
    method = request["method"]
    record("methods", method)
    if method == spec.get("crash_on"):
        sys.exit(9)
    if "id" not in request or method == spec.get("ignore"):
        continue
    result = answer(method, request.get("params", {}))
    reply = {"error": {"code": -32601, "message": "Method not found"}}
    if result is not None:
        reply = {"result": {"resultType": "complete"} | result}
    write(json.dumps({"jsonrpc": "2.0", "id": request["id"]} | reply) + "\n")
write(spec.get("farewell", ""))
time.sleep(spec.get("linger", 0))
