"""One request to the learner's server and its answer, with no SDK in between."""

import json

from .. import toolchains
from ..errors import UsageError
from ..probe import arguments, signatures
from ..probe.data import MODERN, PREFIX, Json
from ..probe.problem import Problem
from ..probe.process import Process
from ..probe.targets import command
from ..project import Project

# In this era there is no handshake: each request says all that the server needs to know.
_META = {
    f"{PREFIX}protocolVersion": MODERN,
    f"{PREFIX}clientCapabilities": {},
}


def exchange(project: Project, tool: str | None, pairs: list[str]) -> list[Json]:
    """The two messages of a call to `tool`, or else of the list of tools."""
    t = project.messages("call")
    given = arguments.split(pairs, t)
    toolchains.of(project).prepare()
    target = command(project)
    server = Process(target.argv, target.env, target.cwd)
    try:
        messages = _ask(server, 1, "tools/list")
        if tool and "result" in messages[1]:
            listed = {entry["name"]: entry for entry in messages[1]["result"]["tools"]}
            if tool not in listed:
                hint = arguments.did_you_mean(tool, list(listed), t).strip()
                raise project.messages("workshop").failure(
                    "no_tool", UsageError, name=tool, hint=hint
                )
            values = arguments.convert(tool, signatures.of_tool(listed[tool]), given, t)
            messages = _ask(server, 2, "tools/call", name=tool, arguments=values)
    except EOFError:
        server.stop(patience=2)
        log = target.mask.text(server.log)
        raise Problem("crashed", "", server.exit_status, log, locale=project.locale) from None
    finally:
        server.stop()
    return [target.mask.data(message) for message in messages]


def _ask(server: Process, number: int, method: str, **params: object) -> list[Json]:
    """Raises `EOFError` if the server ends without an answer."""
    params["_meta"] = _META
    request = {"jsonrpc": "2.0", "id": number, "method": method, "params": params}
    server.send(json.dumps(request).encode() + b"\n")
    while message := server.receive():
        if message.get("id") == number:
            return [request, message]
    raise EOFError
