"""A generated project, as its answers file describes it."""

import os
import re
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import yaml

from .i18n import YAML_LOADER, Messages, user_locale

ANSWERS_FILE = ".copier-answers.yml"
_SHAPES = {
    "slug": "[a-z][a-z0-9-]*",
    "package": "[a-z][a-z0-9_]*",
    "language": "python|typescript",
    "starter": "[a-z][a-z0-9_-]*",  # Which starters and locales there are is up to the template.
    "locale": "[a-z]{2,3}([_-][A-Za-z0-9]+)*",
    "transport": "stdio|http",
    "auth": "[a-z]+",
}


@dataclass(frozen=True)
class Project:
    root: Path
    answers: Mapping[str, Any]
    slug: str  # Names the distribution, the command and the server.
    package: str
    language: str
    starter: str
    locale: str
    transport: str
    auth: str

    @property
    def source_dir(self) -> Path:
        """The folder that holds tools/, resources/ and prompts/."""
        return self.root / "src" / (self.package if self.language == "python" else "")

    def messages(self, topic: str) -> Messages:
        return Messages(topic, self.locale)

    def settings(self) -> dict[str, str]:
        """What the server would see: the environment, then .env."""
        return self.saved_settings() | {name: value for name, value in os.environ.items() if value}

    def saved_settings(self) -> dict[str, str]:
        file = self.root / ".env"
        try:
            return read_settings(file)
        except (OSError, ValueError):
            raise self.messages("project").failure("bad_env", file=file) from None

    def asks_for_stdio(self, env: Mapping[str, str]) -> bool:
        """Whether MCP_TRANSPORT turns HTTP off, for a server that is started with `env`."""
        asked = env.get("MCP_TRANSPORT") or self.saved_settings().get("MCP_TRANSPORT", "")
        return asked.strip().lower() == "stdio"

    def save_setting(self, name: str, value: str) -> None:
        """Add a line to .env, where the last line for a name wins."""
        file = self.root / ".env"
        file.touch(mode=0o600)
        start = "" if file.read_bytes()[-1:] in (b"", b"\n") else "\n"
        with file.open("a", encoding="utf-8") as env:
            env.write(f"{start}{name}={value}\n")

    def declared_settings(self) -> list[dict[str, Any]]:
        """Those that `mcp-new add setting` saved."""
        saved = self.answers.get("settings") or []
        keys = {"name", "description", "secret", "default"}
        if isinstance(saved, list) and all(isinstance(s, dict) and keys <= s.keys() for s in saved):
            return saved
        raise self.messages("setting").failure("bad_answer", file=ANSWERS_FILE)

    def checks(self) -> list[dict[str, Any]]:
        """What its starter and add-ons declare for `check` and `install` to try."""
        saved = self.answers.get("_checks")
        return [each for each in saved if isinstance(each, dict)] if isinstance(saved, list) else []

    def setting_names(self) -> list[str]:
        """The settings that .env.example lists, which include any that the user wrote there."""
        example = self.root / ".env.example"
        text = example.read_text("utf-8-sig", "replace") if example.is_file() else ""
        return re.findall(r"^(?:# ?)?([A-Z][A-Z0-9_]*)=", text, re.MULTILINE)


def read_settings(file: Path) -> dict[str, str]:
    """The settings of a .env file that have a value."""
    from dotenv import dotenv_values

    saved = dotenv_values(file, encoding="utf-8-sig", interpolate=False)
    return {name: value for name, value in saved.items() if value}


def load(root: Path) -> Project:
    file = root / ANSWERS_FILE
    t = Messages("project", user_locale())
    try:
        answers = yaml.load(file.read_bytes(), YAML_LOADER)
    except (OSError, yaml.YAMLError) as error:
        raise t.failure("unreadable_answers", file=file, error=error) from None
    for key, shape in _SHAPES.items():
        if not (isinstance(answers, dict) and re.fullmatch(shape, str(answers.get(key, "")))):
            raise t.failure("bad_answers", file=file, key=key)
    return Project(root, answers, **{key: str(answers[key]) for key in _SHAPES})


def find(start: Path | None = None) -> Project:
    """The project that holds `start`, which is the current folder by default."""
    start = (start or Path.cwd()).resolve()
    if root := root_of(start):
        return load(root)
    raise Messages("project", user_locale()).failure("no_project", folder=start)


def root_of(folder: Path) -> Path | None:
    """The nearest folder, from this one up, that has an answers file."""
    roots = (each for each in (folder, *folder.parents) if (each / ANSWERS_FILE).is_file())
    return next(roots, None)
