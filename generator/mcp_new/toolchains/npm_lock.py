"""A first `npm install` from known versions, so that npm need not ask about each package.

`npm_lock.json` covers every feature. npm drops what a project does not need, and looks up what the
lock does not satisfy. It gains nothing without each package's address, so those are filled in for
the registry that the user's npm names.
"""

import json
from pathlib import Path
from typing import Any

from .package_manager import PackageManager, manifest
from .programs import run

SHIPPED = Path(__file__).with_suffix(".json")
# With any of these settings, the user has a say in which versions are chosen.
_OWN_CHOICE = ("offline", "prefer-online", "before", "min-release-age")
_EARLIER_INSTALL = ("package-lock.json", "npm-shrinkwrap.json", "node_modules")


def install(manager: PackageManager, argv: list[str]) -> bool:
    """Try the install command with the lock. If that gives False, a plain one is still due."""
    root = manager.project
    if manager.name != "npm" or manager.workspace != root or "overrides" in manifest(root):
        return False
    if any((root / name).exists() for name in _EARLIER_INSTALL):
        return False
    try:
        config = json.loads(run([argv[0], "config", "list", "--json"], root).stdout)
    except ValueError:
        return False
    if not _allows(config):
        return False
    file, installed = root / "package-lock.json", False
    try:
        file.write_bytes(f"{json.dumps(_addressed(config), indent=2)}\n".encode())
        installed = run([*argv, "--fetch-retries=0"], root).returncode == 0
    finally:
        if not installed:
            file.unlink(missing_ok=True)
    return installed


def _allows(config: dict[str, Any]) -> bool:
    """An address with a password must not reach a lock file. Newer npms do not show one at all."""
    registries = [value for key, value in config.items() if key.split(":")[-1] == "registry"]
    is_public = "registry" in config and "@" not in "".join(registries)
    return is_public and bool(config.get("package-lock")) and not any(map(config.get, _OWN_CHOICE))


def _addressed(config: dict[str, Any]) -> dict[str, Any]:
    lock: dict[str, Any] = json.loads(SHIPPED.read_bytes())
    for path, package in lock["packages"].items():
        if name := path.rpartition("node_modules/")[2]:
            scope, _, bare = name.rpartition("/")
            registry = config.get(f"{scope}:registry", config["registry"]).rstrip("/")
            package["resolved"] = f"{registry}/{name}/-/{bare}-{package['version']}.tgz"
    return lock
