"""Turn `--url` and `--header` into an endpoint, and decide which token it may be given."""

import os
import re
from collections.abc import Sequence
from urllib.parse import urlsplit

from ..errors import UsageError
from ..i18n import Messages
from ..project import Project
from .targets import Endpoint

_HEADER = re.compile(r"\s*([\w!#$%&'*+.^`|~-]+)\s*:\s*([!-~][ -~]*?)\s*", re.ASCII)


def endpoint(url: str, headers: Sequence[str], project: Project | None, t: Messages) -> Endpoint:
    try:
        parts = urlsplit(url)
        valid = parts.scheme in ("http", "https") and parts.hostname and parts.port != 0
    except ValueError:
        valid = False
    if not valid or re.search(r"[\s\\]", url):
        raise t.failure("bad_url", UsageError)
    lines = list(headers)
    if not any(line.lower().lstrip().startswith("authorization") for line in lines) and (
        token := _token(Endpoint(url), project)
    ):
        lines.append(f"Authorization: Bearer {token}")
    matches = [_HEADER.fullmatch(line) for line in lines]
    if not all(matches):  # The line is not quoted, because it may hold a secret.
        raise t.failure("bad_header", UsageError)
    return Endpoint(url, {match[1]: match[2] for match in matches if match})


def _token(target: Endpoint, project: Project | None) -> str:
    """MCP_TOKEN, unless it would cross a network unencrypted or is another server's."""
    given = os.environ.get("MCP_TOKEN", "").strip()
    if not (target.is_local or urlsplit(target.url).scheme == "https"):
        return ""
    saved = project.saved_settings().get("MCP_TOKEN", "").strip() if project else ""
    if project and _is_its_address(target, project):
        return given or saved
    # Tools such as direnv export .env, so the project's token may be in the environment too.
    return given if target.is_local or given != saved else ""


def _is_its_address(target: Endpoint, project: Project) -> bool:
    settings, parts = project.settings(), urlsplit(target.url)
    if project.transport != "http":
        return False
    if target.is_local:
        return str(parts.port) == settings.get("MCP_PORT", "8000").strip()
    names = [*settings.get("MCP_ALLOWED_HOSTS", "").split(","), settings.get("MCP_PUBLIC_URL", "")]
    hosts = {re.sub(r"^https?://|/.*", "", name.strip().lower()) for name in names}
    return parts.netloc.lower() in hosts
