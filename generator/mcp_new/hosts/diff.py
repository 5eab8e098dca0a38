"""Show the change to an entry, without its secrets."""

import difflib
import re
from collections.abc import Collection, Iterator
from typing import Any

from ..redaction import HIDDEN, REFERENCE, is_path, is_secret
from .config import Config
from .formats import nested
from .host import Entry

_LOCAL_URL = re.compile(r"http://(127\.0\.0\.1|localhost):\d+/mcp")
_PLAIN_KEYS = ("type", "timeout", "env_vars", "env_keys")


def strings(value: Any) -> Iterator[str]:
    if isinstance(value, dict | list):
        for item in value.values() if isinstance(value, dict) else value:
            yield from strings(item)
    elif isinstance(value, str):
        yield value


def _masked(value: Any, public: Collection[str], key: str = "", old: Any = None) -> Any:
    """Text is hidden unless it is known to be harmless, since no guess finds every secret."""
    if isinstance(value, dict):
        was = old if isinstance(old, dict) else {}
        return {k: _masked(item, public, str(k), was.get(k)) for k, item in value.items()}
    if isinstance(value, list):
        return [_masked(item, public, key) for item in value]
    text = str(value)
    if value is None or isinstance(value, bool) or text in public or REFERENCE.fullmatch(text):
        return value
    is_plain = (
        key in _PLAIN_KEYS or _LOCAL_URL.fullmatch(text) or (is_path(text) and " -" not in text)
    )
    if is_plain and not is_secret(key, text):
        return value
    return HIDDEN if old in (None, value) else f"{HIDDEN} (new)"


def diff(config: Config, name: str, new: Entry | None, public: Collection[str]) -> list[str]:
    """A unified diff of one entry. It has no line of the file, so nothing else can show."""
    old = config.entries().get(name)

    def lines(entries: dict[str, Any]) -> list[str]:
        return config.host.format.dumps(nested(config.section, entries)).splitlines()

    before = [] if old is None else lines({name: _masked(old, public)})
    after = [] if new is None else lines({name: _masked(new, public, old=old)})
    frame = lines({"": 0})  # The section's own lines, which stay when the entry comes or goes.
    if old is None:
        before = [line for line in after if line in frame]
    elif new is None:
        after = [line for line in before if line in frame]
    path = str(config.path)
    return list(difflib.unified_diff(before, after, path, path, n=99, lineterm=""))
