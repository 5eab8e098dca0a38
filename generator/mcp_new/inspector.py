"""Run the project's pinned MCP Inspector against its server."""

import json
import os
import subprocess
import tempfile
from contextlib import suppress
from pathlib import Path
from typing import Any

import yaml

from . import dev, toolchains
from .i18n import YAML_LOADER
from .probe.targets import Command, running
from .project import Project
from .source import catalog

_PACKAGE = "@modelcontextprotocol/inspector"


def pinned(project: Project) -> str:
    """The Inspector release in the project's own npm script, or else the template's.

    On Node 20, an unpinned Inspector resolves to a release that cannot talk to these servers.
    """
    with suppress(OSError, ValueError, KeyError):
        script = json.loads((project.root / "package.json").read_bytes())["scripts"]["inspector"]
        for word in str(script).split():
            if word.startswith(f"{_PACKAGE}@"):
                return word
    questions = yaml.load((catalog.installed_root() / "copier.yml").read_bytes(), YAML_LOADER)
    return str(questions["inspector"]["default"])


def run(project: Project, mode: str, args: list[str]) -> int:
    """Run it in `web`, `cli` or `tui` mode, and return its exit status.

    The server reloads after each save, but for `cli`, which makes one request.
    """
    npx = toolchains.npx(project)
    entry = _saved_entry(project)
    server = None if mode == "cli" else dev.argv(project)
    with running(project, argv=server) as target, tempfile.TemporaryDirectory() as scratch:
        if isinstance(target, Command):
            # The Inspector hands its server only the variables that the entry names.
            names = [name for name in project.setting_names() if name in target.env]
            env = {name: target.env[name] for name in names} | entry.get("env", {})
            entry = {key: entry[key] for key in entry if key not in ("url", "headers")}
            entry |= {"type": "stdio", "command": target.argv[0], "args": target.argv[1:]}
            entry |= {"env": {"MCP_TRANSPORT": "stdio"} | env}
        else:
            entry |= {"type": "http", "url": target.url}
            entry |= {"headers": entry.get("headers", {}) | dict(target.headers)}
        config = Path(scratch) / "inspector.json"  # The folder is private, as a token needs.
        config.write_text(json.dumps({"mcpServers": {project.slug: entry}}), encoding="utf-8")
        argv = [
            *npx,
            "-y",
            "--loglevel=error",
            pinned(project),
            f"--{mode}",
            "--config",
            str(config),
        ]
        if mode == "cli":
            argv += ["--server", project.slug]
            argv += [] if "--method" in args else ["--method", "tools/list"]
        # By default the Inspector asks for the system's keychain, which nothing here needs.
        env = {"MCP_INSPECTOR_SECRET_STORE": "memory", **os.environ}
        return subprocess.call([*argv, *args], cwd=project.root, env=env)


def _saved_entry(project: Project) -> dict[str, Any]:
    """The user's own settings for this server in inspector.json, such as time-outs."""
    file = project.root / "inspector.json"
    if not file.exists():
        return {"protocolEra": "auto"}
    try:
        return dict(json.loads(file.read_bytes())["mcpServers"].get(project.slug, {}))
    except (ValueError, KeyError, TypeError, AttributeError) as error:
        raise project.messages("project").failure("bad_inspector", file=file, error=error) from None
