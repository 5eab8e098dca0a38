"""Tell secrets from other settings, and show an entry without them."""

import difflib
import re
from collections.abc import Collection, Iterator
from pathlib import PurePosixPath, PureWindowsPath
from typing import Any

from .config import Config
from .formats import nested
from .host import Entry

HIDDEN = "***"

_SECRET_NAME = re.compile(
    r"TOKEN(?!S|IZER)|SECRET|PASSW|PASSPHRASE|CREDENTIAL|COOKIE|AUTHORIZATION|APIKEY|WEBHOOK"
    r"|(?<![A-Z])(KEY|PASS|PWD|PAT|DSN|AUTH|BEARER|JWT|PIN|SALT)(?![A-Z])",
    re.IGNORECASE,
)
_SECRET_VALUE = re.compile(
    r"://[^/\s]*@"  # A URL with credentials.
    r"|(?i:(key|token|secret|password|pwd|sig)=|^(bearer|basic) )"
    r"|\b(sk[-_]|gh[opsur]_|github_pat_|glpat-|xox[a-z]-|AKIA|AIza|eyJ)[\w-]{8}|PRIVATE KEY"
)
_RANDOM = re.compile(r"(?=\D*\d)(?=[^A-Za-z]*[A-Za-z])[\w+/=.-]{20,}")
_LOCAL_URL = re.compile(r"http://(127\.0\.0\.1|localhost):\d+/mcp")
_PLAIN_KEYS = ("type", "timeout", "env_vars", "env_keys")
# A variable's name in the syntax of any host. One with a default could hold a secret.
_REFERENCE = re.compile(r"(Bearer )?(\$\{(\w+:)?[\w-]+\}|\{env:\w+\}|\$[A-Z_]+)")


def is_path(value: str) -> bool:
    is_rooted = PurePosixPath(value).is_absolute() or PureWindowsPath(value).is_absolute()
    return is_rooted or value.startswith(("~/", "./", "../"))


def is_secret(name: str, value: str) -> bool:
    """Whether a setting looks like a secret, by its name or by its value."""
    if not value or _REFERENCE.fullmatch(value):
        return False
    if _SECRET_VALUE.search(value):
        return True
    if name.upper().endswith(("_FILE", "_PATH", "_DIR", "_ROOT")):
        return False
    return bool(_SECRET_NAME.search(name) or (_RANDOM.fullmatch(value) and not is_path(value)))


def shown_words(argv: list[str]) -> list[str]:
    """A command's words, less those that look like a secret or follow an option for one."""
    shown = []
    for before, word in zip(["", *argv], argv, strict=False):
        name, equals, value = word.partition("=")
        if equals and is_secret(name, value):
            shown.append(f"{name}={HIDDEN}" if re.fullmatch(r"[\w-]+", name) else HIDDEN)
        else:
            shown.append(HIDDEN if is_secret(before * before.startswith("-"), word) else word)
    return shown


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
    if value is None or isinstance(value, bool) or text in public or _REFERENCE.fullmatch(text):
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

    before, after = (
        lines({name: _masked(old, public)}),
        lines({name: _masked(new, public, old=old)}),
    )
    frame = lines({"": 0})  # The section's own lines, which stay when the entry comes or goes.
    if old is None:
        before = [line for line in after if line in frame]
    elif new is None:
        after = [line for line in before if line in frame]
    path = str(config.path)
    return list(difflib.unified_diff(before, after, path, path, n=99, lineterm=""))
