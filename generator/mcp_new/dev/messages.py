"""The few things that the proxy must understand of the protocol, in both eras."""

import json
from typing import Any

from ..probe.data import PREFIX, Json
from ..probe.signatures import mapping

LISTEN = "subscriptions/listen"
ACKNOWLEDGED = "notifications/subscriptions/acknowledged"
CANCELLED = "notifications/cancelled"
# Each listing's capability, and the key of its entries.
LISTS = {
    "tools/list": ("tools", "tools"),
    "prompts/list": ("prompts", "prompts"),
    "resources/list": ("resources", "resources"),
    "resources/templates/list": ("resources", "resourceTemplates"),
}


def parse(data: bytes) -> Json:
    """Empty if it is no single message. The server is then left to answer for it."""
    try:
        return mapping(json.loads(data))
    except (ValueError, RecursionError):
        return {}


def method(message: Json) -> str:
    return str(message.get("method", ""))


def params(message: Json) -> Json:
    return mapping(message.get("params"))


def is_request(message: Json) -> bool:
    return "method" in message and "id" in message


def is_reply(message: Json) -> bool:
    return "method" not in message and message.get("id") is not None


def key(request_id: Any) -> str:
    """An id as text, in which 1 and "1" still differ."""
    return json.dumps(request_id)


def envelope(message: Json) -> Json:
    """What a request says about its client. It is empty in the 2025 era."""
    meta = mapping(params(message).get("_meta"))
    if f"{PREFIX}protocolVersion" not in meta:
        return {}
    return {name: value for name, value in meta.items() if name.startswith(PREFIX)}


def request(name: str, like: Json, **values: Any) -> Json:
    """A request of our own, as the client that sent `like` would make it."""
    meta = {"_meta": envelope(like)} if envelope(like) else {}
    return {"jsonrpc": "2.0", "id": "mcp-new", "method": name, "params": values | meta}


def reply(to: Json, **outcome: Json) -> Json:
    return {"jsonrpc": "2.0", "id": to["id"], **outcome}


def acknowledgement(listen: Json) -> Json:
    return _on(listen, ACKNOWLEDGED, notifications=_filter(listen))


def list_changed(kind: str, listen: Json) -> Json | None:
    """None if the subscription did not ask for it. A 2025 client has none, and gets them all."""
    name = f"notifications/{kind}/list_changed"
    if method(listen) != LISTEN:
        return {"jsonrpc": "2.0", "method": name}
    return _on(listen, name) if _filter(listen).get(f"{kind}ListChanged") else None


def _filter(listen: Json) -> Json:
    return mapping(params(listen).get("notifications"))


def _on(listen: Json, name: str, **values: Any) -> Json:
    meta = {f"{PREFIX}subscriptionId": listen["id"]}
    return {"jsonrpc": "2.0", "method": name, "params": {"_meta": meta, **values}}
