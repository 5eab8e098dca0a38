"""The CLI's own messages, from `locales/<topic>.yml`, by key and locale, or else in English."""

import os
from dataclasses import dataclass
from functools import cache
from pathlib import Path

import yaml

from .errors import Failure

LOCALES = ("en", "es")
# The C loader is ten times faster, and missing only where PyYAML was built without libyaml.
YAML_LOADER = getattr(yaml, "CSafeLoader", yaml.SafeLoader)


@cache
def _topic(name: str) -> dict[str, dict[str, str]]:
    path = Path(__file__).parent / "locales" / f"{name}.yml"
    return dict(yaml.load(path.read_bytes(), YAML_LOADER))


def user_locale() -> str:
    """The language of the user's terminal, for when there is no project to say."""
    named = os.getenv("LC_ALL") or os.getenv("LC_MESSAGES") or os.getenv("LANG") or ""
    return known_locale(named[:2].lower())


def known_locale(locale: str) -> str:
    """English, in place of a locale that the CLI and the workshop are not written in."""
    return locale if locale in LOCALES else "en"


@dataclass(frozen=True)
class Messages:
    topic: str
    locale: str = "en"

    def __call__(self, key: str, /, **values: object) -> str:
        return self._text(key).format(**values)

    def failure(self, key: str, kind: type[Failure] = Failure, /, **values: object) -> Failure:
        """An error from a message whose last line is the remedy, and the rest the cause."""
        cause, _, remedy = self._text(key).rpartition("\n")
        return kind(cause.format(**values), remedy.format(**values))

    def _text(self, key: str) -> str:
        texts = _topic(self.topic)[key]
        return texts.get(self.locale, texts["en"]).strip()
