"""Check Host and Origin on any address, so that a web page cannot call the server."""

import logging
import re

from starlette.responses import PlainTextResponse
from starlette.types import ASGIApp, Receive, Scope, Send

from .. import settings

LOOPBACK = {"127.0.0.1", "localhost", "[::1]"}
REFUSALS = {b"host": 421, b"origin": 403}
FROM_PROXY = (b"forwarded", b"x-forwarded-for", b"x-forwarded-host")
ADDRESS = re.compile(r"(?:https?://)?(\w[\w.*-]*|\[[\da-f:.]+\])(?::\d+)?(?:/.*)?", re.ASCII)
NO_AUTH = (
    "With no auth, anyone could call this server. Add it: mcp-new update --set auth=token. "
    "If a proxy in front already authenticates, set MCP_AUTH_BY_PROXY=true instead."
)


def check_names(app: ASGIApp, *, protected: bool) -> ASGIApp:
    allowed = LOOPBACK | listed("MCP_ALLOWED_HOSTS")
    if protected:
        allowed |= listed("MCP_SERVICE_NAMES")
    elif allowed != LOOPBACK:
        raise settings.SettingError(f"MCP_ALLOWED_HOSTS has a public name. {NO_AUTH}")

    def refusal(key: bytes, raw: bytes) -> str | None:
        if key in FROM_PROXY and not protected:
            return f"Refused a request from a proxy. {NO_AUTH}"
        if key not in REFUSALS or (name := name_in(raw.decode("latin-1"))) in allowed:
            return None
        if re.sub(r"\.[^.]+", ".*", name, count=1) in allowed:  # As in a.*.svc.cluster.local.
            return None
        header, value = key.decode().title(), repr(raw[:200].decode("latin-1"))
        return f"Refused {header} {value}. If it is yours, add it to MCP_ALLOWED_HOSTS."

    async def checked(scope: Scope, receive: Receive, send: Send) -> None:
        if scope["path"] == "/health":  # A probe calls the container's address, and learns nothing.
            return await app(scope, receive, send)
        for key, raw in scope["headers"]:
            if why := refusal(key, raw):
                logging.getLogger(__name__).warning(why)
                return await PlainTextResponse(why, REFUSALS.get(key, 403))(scope, receive, send)
        await app(scope, receive, send)

    return checked


def listed(setting: str) -> set[str]:
    names = {name_in(entry) for entry in settings.text(setting).replace(",", " ").split()}
    if "" in names:
        raise settings.SettingError(f"{setting} takes whole names, as in a.example.com.")
    return names


def name_in(address: str) -> str:
    """The host name, without scheme, port or path. Empty if there is none."""
    match = ADDRESS.fullmatch(address.lower())
    return match[1] if match else ""
