"""Register a server with the programs that use it. Each host is one file in `known/`."""

import importlib
import os
from typing import TYPE_CHECKING

from ..errors import UsageError

if TYPE_CHECKING:
    from .host import Host


def names() -> list[str]:
    """The ids of the hosts. This imports none of them, so `--help` and completion can call it."""
    files = os.listdir(os.path.join(os.path.dirname(__file__), "known"))
    return sorted(f[:-3].replace("_", "-") for f in files if f.endswith(".py") and f[0] != "_")


def get(host_id: str, locale: str = "") -> "Host":
    """With no locale, its messages are in the terminal's."""
    from ..i18n import Messages, user_locale

    locale = locale or user_locale()
    if host_id not in names():
        from difflib import get_close_matches

        typed = host_id.lower()
        close = [name for name in names() if typed in name] or get_close_matches(typed, names(), 1)
        choices = ", ".join(close or names())
        raise Messages("hosts", locale).failure(
            "unknown_host", UsageError, host=host_id, choices=choices
        )
    module = importlib.import_module(f".known.{host_id.replace('-', '_')}", __name__)
    host: Host = module.HOST(host_id, locale)
    return host
