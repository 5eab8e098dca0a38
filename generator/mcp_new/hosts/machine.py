"""The folders where each system keeps programs' settings."""

import os
import sys
from pathlib import Path


def system() -> str:
    return {"darwin": "macos", "win32": "windows"}.get(sys.platform, "linux")


def folder(variable: str, default: str) -> Path:
    """The folder that a variable names or, by default, one under the home folder."""
    return Path(os.environ.get(variable) or Path.home() / default).expanduser().absolute()


def xdg_config() -> Path:
    return folder("XDG_CONFIG_HOME", ".config")


def roaming() -> Path:
    return folder("APPDATA", "AppData/Roaming")


def app_settings() -> Path:
    """Where a desktop app that follows its system's custom keeps settings."""
    mac = Path.home() / "Library/Application Support"
    return {"macos": mac, "windows": roaming(), "linux": xdg_config()}[system()]
