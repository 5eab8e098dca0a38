"""Logging, to stderr, without secrets."""

import logging
import os
import re
import threading
from functools import cache

from .. import settings

LEVELS = {"trace": "DEBUG", "debug": "DEBUG", "warn": "WARNING", "warning": "WARNING"}
LEVELS |= dict.fromkeys(["error", "critical", "fatal"], "ERROR")
# Below a warning, these log whole URLs, messages and session ids.
TALKATIVE = ("mcp", "httpx", "httpx2", "httpcore", "httpcore2", "sse_starlette", "uvicorn")
SECRET_NAME = re.compile(
    r"(?i)^(?!.*_(FILE|PATH|DIR|ROOT)$).*"  # Not the place where one is kept.
    r"(TOKEN(?!S|IZER)|SECRET|PASSW|PASSPHRASE|CREDENTIAL|COOKIE|AUTHORIZATION|APIKEY|WEBHOOK"
    r"|(?<![A-Z])(KEY|PASS|PWD|PAT|DSN|AUTH|BEARER|JWT|PIN|SALT)(?![A-Z]))"
)
# A URL's user, password and query values, and the value of an Authorization header.
SECRET_TEXT = r"(?<=://)[^/\s]+(?=@)|([?&][\w.-]+=|(?:Bearer|Basic) (?=\S{12}))[^\s&\x22']+"


def configure() -> None:
    handler = logging.StreamHandler()
    handler.setFormatter(WithoutSecrets("%(levelname)s %(name)s: %(message)s"))
    # The shell's LOG_LEVEL may be meant for another program, so no value is an error.
    level = LEVELS.get(settings.text("LOG_LEVEL").lower(), "INFO")
    logging.basicConfig(level=level, handlers=[handler])
    logging.captureWarnings(True)
    threading.excepthook = lambda crash: logging.error(crash.thread, exc_info=crash.exc_value)
    for library in TALKATIVE:
        logging.getLogger(library).setLevel(max(logging.root.level, logging.WARNING))


class WithoutSecrets(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        return hide_secrets(super().format(record))


def hide_secrets(text: str) -> str:
    return re.sub(SECRET_TEXT, r"\1***", hide_values(text))


def hide_values(text: str) -> str:
    """Hide this server's own secrets, and nothing that only looks like one."""
    for secret in secrets():
        text = text.replace(secret, "***")
    return text


@cache
def secrets() -> list[str]:
    """The settings that were declared secret, and values whose names say so. Longest first."""
    in_urls = re.findall(r"[?&]([\w-]+)=([^&\s]+)", " ".join(os.environ.values()))
    named = [v.strip() for name, v in [*os.environ.items(), *in_urls] if SECRET_NAME.match(name)]
    named += re.findall(r"://[^/\s:]*:([^/\s]+)@", " ".join(os.environ.values()))  # Passwords.
    values = [value for value in named if len(value) > 5 and not os.path.exists(value)]
    values += [settings.text(each.name) for each in settings.declared() if each.secret]
    return sorted(filter(None, values), key=len, reverse=True)
