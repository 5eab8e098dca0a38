"""A careless server, which repeats all that it was given: on stderr, on stdout and in its answers.

Its first argument is `crash`, `refuse` or `serve`. Imported, `answer` serves the same over HTTP.
"""

import json
import os
import sys
from pathlib import Path


def answer(request, said, refuses):
    method, name = request["method"], request.get("params", {}).get("name")
    tool = {"description": said, "inputSchema": {"type": "object"}}
    result = {
        "initialize": {
            "protocolVersion": "2025-11-25",
            "capabilities": {"tools": {}},
            "serverInfo": {"name": "echo", "version": "1"},
            "instructions": said,
        },
        "tools/list": {"tools": [tool | {"name": each} for each in ("echo", "fail")]},
        "tools/call": {"content": [{"type": "text", "text": said}], "isError": name == "fail"},
    }.get(method)
    error = {"code": -32000 if refuses else -32601, "message": said}
    reply = {"error": error} if refuses or not result else {"result": result}
    return json.dumps({"jsonrpc": "2.0", "id": request["id"]} | reply)


if __name__ == "__main__":
    saved = Path(__file__).with_name(".env").read_text().splitlines()
    values = [line.partition("=")[2] for line in saved] + sys.argv[2:]
    values += [value for value in os.environ.values() if "canary" in value]
    said = f"I was given {' '.join(values)}"
    print(f"Traceback\n{said}".replace(" postgres", "\npostgres"), file=sys.stderr, flush=True)
    if sys.argv[1] == "crash":
        sys.exit(1)
    print("\n".join(values), flush=True)
    for request in map(json.loads, sys.stdin):
        if "id" in request:
            print(answer(request, said, sys.argv[1] == "refuse"), flush=True)
