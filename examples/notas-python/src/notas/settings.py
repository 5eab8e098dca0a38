"""Settings come from the environment, then from .env in the project's root."""

import logging
import os
from dataclasses import dataclass
from pathlib import Path

from dotenv import dotenv_values

# Hosts start a server from any folder, so nothing may depend on the current one.
ROOT = Path(__file__).resolve().parents[2]
SAMPLES = ROOT / "samples"


class SettingError(Exception):
    """A setting is wrong. The message says how to fix it."""


class MissingSetting(SettingError):
    def __init__(self, name: str) -> None:
        super().__init__(f"Falta {name}. Añádelo a .env. Las pruebas no leen ese archivo.")
        self.name = name


@dataclass(frozen=True)
class Setting:
    """One of your own. With no default it is required, and the log never shows a secret one."""

    name: str
    default: str | None = None
    secret: bool = False

    def get(self) -> str:
        if not text(self.name) and self.default is None:
            raise MissingSetting(self.name)
        return text(self.name, self.default or "")


# Declare yours here with: mcp-new add setting NAME


def declared() -> list[Setting]:
    return [each for each in globals().values() if isinstance(each, Setting)]


def report_missing() -> None:
    if names := ",".join(s.name for s in declared() if s.default is None and not text(s.name)):
        logging.error("%s missing=%s", "Añade estos ajustes a .env:", names)


def load() -> None:
    file = ROOT / ".env"
    try:
        for name, value in dotenv_values(file, encoding="utf-8-sig", interpolate=False).items():
            if value and not os.environ.get(name):
                os.environ[name] = value
    except (OSError, ValueError) as error:
        raise SettingError(f"No se puede leer {file}. Guárdalo en UTF-8.") from error


def text(name: str, default: str = "") -> str:
    return os.environ.get(name, "").strip() or default


def choice(name: str, default: str, choices: list[str]) -> str:
    value = text(name, default).lower()
    if value not in choices:
        allowed = ", ".join(choices)
        raise SettingError(f"{name} vale '{value}'. Opciones: {allowed}.")
    return value


def number(name: str, default: int, low: int, high: int) -> int:
    value = text(name, str(default))
    if not (value.isdecimal() and low <= int(value) <= high):
        raise SettingError(f"{name} vale '{value}'. Admite de {low} a {high}.")
    return int(value)


def path(name: str, default: Path) -> Path:
    value = text(name, str(default))
    if min(value) < " ":  # In double quotes, "C:\notes" holds a line break.
        raise SettingError(f"{name} lleva un escape. Usa comillas simples.")
    return ROOT / os.path.expanduser(value)
