"""The proxy's part in an answer: it adjusts the server's, and gives its own while there is none."""

from ..probe.data import MODERN, PREFIX, Json
from ..probe.signatures import mapping
from ..project import Project
from . import messages
from .messages import LISTS, method, params
from .reloader import Broken

_HANDSHAKES = ("initialize", "server/discover")
_NEEDS_NO_SERVER = ("ping", "logging/setLevel", "resources/subscribe", "resources/unsubscribe")
_NEWEST_LEGACY = "2025-11-25"
_METHOD_NOT_FOUND, _INTERNAL_ERROR = -32601, -32603


class Answers:
    def __init__(self, project: Project) -> None:
        self._info = {"name": project.slug, "version": "0"}
        self._last: dict[str, Json] = {}  # The handshakes and lists of the last server that ran.

    def adjusted(self, request: Json, reply: Json) -> Json:
        """Any list can appear or change with the next save, and no answer may be cached."""
        name = method(request)
        if name in LISTS and mapping(reply.get("error")).get("code") == _METHOD_NOT_FOUND:
            reply = _result(request, {LISTS[name][1]: []})
        if not isinstance(result := reply.get("result"), dict):
            return reply
        if "ttlMs" in result:
            result["ttlMs"] = 0
        if name in _HANDSHAKES:
            result["capabilities"] = _with_changing_lists(mapping(result.get("capabilities")))
        if name in _HANDSHAKES or name in LISTS:
            self._last[_subject(request)] = result
        return reply

    def instead(self, request: Json, broken: Broken) -> Json:
        """The client stays connected and keeps its lists, and a call gets the error."""
        name, version = method(request), params(request).get("protocolVersion")
        capabilities = _with_changing_lists({})
        if last := self._last.get(_subject(request)):
            return messages.reply(request, result=last)
        if name == "initialize":
            agreed = min(str(version), _NEWEST_LEGACY)
            found = {"protocolVersion": agreed, "serverInfo": self._info}
            return _result(request, found | {"capabilities": capabilities})
        if name == "server/discover":
            found = {"supportedVersions": [MODERN], "_meta": {f"{PREFIX}serverInfo": self._info}}
            return _result(request, found | {"capabilities": capabilities})
        if name == "tools/list":  # No server has run yet, and a host shows nothing else.
            tool = {"name": "server_error", "description": broken.text}
            return _result(request, {"tools": [tool | {"inputSchema": {"type": "object"}}]})
        if name in LISTS:
            return _result(request, {LISTS[name][1]: []})
        if name in _NEEDS_NO_SERVER:
            return _result(request, {})
        if name == "tools/call":
            content = [{"type": "text", "text": broken.text}]
            return _result(request, {"content": content, "isError": True})
        return messages.reply(request, error={"code": _INTERNAL_ERROR, "message": broken.text})


def _subject(request: Json) -> str:
    asked = params(request)
    era = messages.envelope(request).get(f"{PREFIX}protocolVersion") or asked.get("protocolVersion")
    return f"{method(request)} {era} {asked.get('cursor')}"


def _with_changing_lists(capabilities: Json) -> Json:
    kinds = {kind for kind, _ in LISTS.values()}
    changing = {kind: mapping(capabilities.get(kind)) | {"listChanged": True} for kind in kinds}
    return capabilities | changing


def _result(request: Json, result: Json) -> Json:
    if messages.envelope(request):
        result["resultType"] = "complete"
        if method(request) in (*LISTS, *_HANDSHAKES):
            result |= {"ttlMs": 0, "cacheScope": "private"}
    return messages.reply(request, result=result)
