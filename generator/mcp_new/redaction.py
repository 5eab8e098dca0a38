"""The one idea of a secret: which settings hold one, and any text without them.

Some values are surely secrets, by their name or their form, and are hidden everywhere. Others only
may be, such as a random-looking id. Those are hidden in logs and errors, and left in results.
"""

import json
import os
import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from functools import cache
from pathlib import Path, PurePosixPath, PureWindowsPath
from typing import Any
from urllib.parse import quote, unquote, urlsplit

import yaml

from .i18n import YAML_LOADER
from .project import read_settings
from .source.catalog import installed_root

HIDDEN = "***"

_SHORTEST = 6  # Hiding every "1" or "true" would only garble a log.
_LONGEST_WORD = 11
# A variable's name in the syntax of any host. One with a default could hold a secret.
REFERENCE = re.compile(r"(Bearer )?(\$\{(\w+:)?[\w-]+\}|\{env:\w+\}|\$[A-Z_]+)")
_ISSUED = re.compile(
    r"\b(?:sk[-_]|gh[opsur]_|github_pat_|glpat-|xox[a-z]-|AKIA|AIza|eyJ)(?=[\w-]*[\dA-Z]|[\w-]{15})"
    r"[\w-]{8,}(?:\.[\w-]+)*"
)
_SCHEME = re.compile(r"(?i)\b(?:bearer|basic) +(?P<value>[\w+/=.~-]+)")
_URL = re.compile(
    r"(?<![\w+.-])(?P<scheme>[A-Za-z][\w+.-]*)://"
    r"(?:(?P<user>[^\s/\"]{1,999}|[^\s/:]{1,99}:(?!\d+/)[^\s@\"]{1,200})@)?"
    r"(?P<host>[^\s/?#\"'<>]*)(?P<path>[^\s?#\"'<>]*)(?P<query>[?#][^\s\"'<>]*)?"
)
# NAME=value, "name": "value" and --name value.
_LABELLED = re.compile(
    r"(?<![\w-])(?=(?P<name>[\w-]+)(?P<link>=[\"']?|[\"']?: ?[\"']| +)"
    r"(?P<value>[\w+/%][^\s\"'`;&|<>(){}\[\],]{0,4000}))"
)
_NO_VALUE = re.compile(r"(?i)(true|false|none|null|bearer|basic)\.?|\w+://.*")
_INERT = re.compile(r"[\w+/=.~%:-]*")  # No shell would find a second command in this.


def is_path(value: str) -> bool:
    is_rooted = PurePosixPath(value).is_absolute() or PureWindowsPath(value).is_absolute()
    return is_rooted or value.startswith(("~/", "./", "../"))


def is_secret_name(name: str) -> bool:
    """Whether a setting, an option or a header of this name holds a secret."""
    named, place = _names()
    name = name.replace("-", "_")
    return bool(named.search(name)) and not place.search(name)


def is_secret(name: str, value: str) -> bool:
    """Whether a setting looks like a secret, by its name or by its value."""
    if not value or REFERENCE.fullmatch(value):
        return False
    if "PRIVATE KEY" in value or _SCHEME.match(value) or any(_spans(value)):
        return True
    return is_secret_name(name) or (_is_random(value) and not _names()[1].search(name))


def shown_url(url: str) -> str:
    """A server's address without its user, its query, or a step of its path that may be a key."""
    try:
        parts = urlsplit(url)
    except ValueError:
        return HIDDEN
    steps = (
        step if re.fullmatch(r"[a-z._-]{0,7}|v\d+", step) else HIDDEN
        for step in parts.path.split("/")
    )
    return f"{parts.scheme}://{parts.netloc.rpartition('@')[2]}{'/'.join(steps)}"


def nearby_settings(*paths: Path) -> Iterator[Mapping[str, str]]:
    """Each .env file among or above these paths. A server may read any, and repeat its secrets."""
    files = {folder / ".env" for path in paths for folder in (path, *path.parents)}
    for file in files | {path for path in paths if ".env" in path.name}:
        with suppress(OSError, ValueError):  # The server cannot read it either.
            if file.is_file():
                yield read_settings(file)


class Mask:
    """Hides the secrets of some settings, a command's words and a URL, wherever they turn up."""

    def __init__(
        self, *settings: Mapping[str, str], argv: Sequence[str] = (), doubtful: Iterable[str] = ()
    ) -> None:
        """A URL may be among `argv`. Each of `doubtful` may be a secret, whatever it looks like."""
        self._sure: set[str] = set()
        self._likely = set(doubtful)
        for name, value in [*(pair for each in settings for pair in each.items()), *_options(argv)]:
            self._learn(name, value.strip())
        for url in (url for word in argv for url in _URL.finditer(word)):
            self._learn_address(url)
        self._in_logs = _any_of(self._sure | self._likely)
        self._in_data = _any_of(value for value in self._sure if not _is_word(value))

    def text(self, text: str) -> str:
        """A log or an error. What has the form of a secret goes too, though no setting has it."""
        text = self._in_logs.sub(HIDDEN, text)
        return _hide(text, _spans(text))

    def data(self, value: Any, *, is_error: bool = False) -> Any:
        """JSON from a server. Scripts read it, so it loses only what is surely a secret."""
        if isinstance(value, dict):
            pairs = value.items()
            return {self.data(key): self.data(item, is_error=is_error) for key, item in pairs}
        if isinstance(value, list):
            return [self.data(item, is_error=is_error) for item in value]
        if isinstance(value, str):
            return self.text(value) if is_error else self._in_data.sub(HIDDEN, value)
        return value

    def _learn(self, name: str, value: str) -> None:
        if not is_secret(name, value) or (is_path(value) and os.path.exists(value)):  # As in PWD.
            return
        parts = {value[start:end] for start, end in _spans(value)}
        self._sure |= parts | set(map(unquote, parts))
        if url := _URL.match(value):  # The rest of it says which service failed.
            if is_secret_name(name):
                self._learn_address(url, whole_path=False)
        elif scheme := _SCHEME.match(value):
            self._sure.add(scheme["value"])
        elif is_secret_name(name) or "PRIVATE KEY" in value:
            self._sure |= {value, *value.splitlines()}
        elif not parts:
            self._likely.add(value)

    def _learn_address(self, url: re.Match[str], whole_path: bool = True) -> None:
        path, query = url["path"], url["query"] or ""
        values = [*path.split("/"), *re.findall(r"[?#&](?:[^=&]*=)?([^&#]*)", query)]
        self._likely |= {value for value in values if not _is_word(value)}
        self._sure |= {url[0][start:end] for start, end in _keys(url[0])}
        if whole_path and url["scheme"].startswith("http") and HIDDEN in shown_url(url[0]):
            self._likely.add(path[1:])


def shown_words(argv: Sequence[str], *settings: Mapping[str, str]) -> list[str]:
    """A command's words, less its secrets."""
    mask = Mask(*settings, argv=argv)
    return [
        HIDDEN if is_secret_name(option) and is_secret(option, word) else mask.text(word)
        for option, word in zip(_before(argv), argv, strict=True)
    ]


def reviewable_words(argv: Sequence[str]) -> list[str]:
    """The same, for someone who must judge the command: code cannot pass for a secret."""
    shown = []
    for option, word in zip(_before(argv), argv, strict=True):
        spans = [(0, len(word))] if is_secret_name(option) else [*_spans(word), *_keys(word)]
        shown.append(_hide(word, (s for s in spans if _INERT.fullmatch(word, *s))))
    return shown


def _hide(text: str, spans: Iterable[tuple[int, int]]) -> str:
    pieces, position = [], 0
    for start, end in sorted(spans):
        if start >= position:
            pieces += [text[position:start], HIDDEN]
        position = max(position, end)
    return "".join([*pieces, text[position:]])


def _keys(text: str) -> Iterator[tuple[int, int]]:
    """Where a URL has something random in its path or its query."""
    for url in _URL.finditer(text):
        steps = re.compile(r"[^/?#&=]+").finditer(text, url.start("path"), url.end())
        yield from (step.span() for step in steps if _is_random(step[0]))


def _spans(text: str) -> Iterator[tuple[int, int]]:
    """Where a text has a secret that needs no setting to be recognised."""
    for match in _ISSUED.finditer(text):
        yield match.span()
    for match in _SCHEME.finditer(text):
        if not re.fullmatch(r"[A-Z]?[a-z]{1,15}\.?", match["value"]):  # Not "a bearer token".
            yield match.span("value")
    for match in _LABELLED.finditer(text):
        name, value = match["name"], match["value"]
        if not (is_secret_name(name) or name in ("sig", "signature")) or _NO_VALUE.fullmatch(value):
            continue
        if match["link"].isspace():
            is_value = name.startswith("--") and not _is_word(value)
        else:  # Not `key=len` in a traceback, or `--set auth=token`.
            is_value = name not in ("key", "auth") or not _is_word(value)
        if is_value:
            yield match.span("value")
    for match in _URL.finditer(text):
        if user := match["user"]:  # With no password, the user is the key.
            start, end = match.span("user")
            if not REFERENCE.fullmatch(user[user.find(":") + 1 :]):
                yield start + user.find(":") + 1, end


def _options(argv: Sequence[str]) -> Iterator[tuple[str, str]]:
    """Each word as a setting: `--name value`, `name=value`, `Header: value`, or unnamed."""
    for option, word in zip(_before(argv), argv, strict=True):
        yield option, word
        if pair := re.fullmatch(r"([\w-]+)(?:=|:(?!//))(.+)", word, re.DOTALL):
            yield pair[1], pair[2]


def _before(argv: Sequence[str]) -> Iterator[str]:
    """For each word, the option whose value it may be."""
    for before, word in zip(["", *argv], argv, strict=False):
        is_value = re.fullmatch(r"-[\w-]+", before) and not word.startswith("--")
        yield before if is_value else ""


def _is_word(value: str) -> bool:
    """Whether it could be ordinary text, such as the password "postgres" or the key "user_id"."""
    return bool(re.fullmatch(r"[A-Za-z][a-z]{0,10}(_[a-z]{1,10})?", value))


def _is_random(value: str) -> bool:
    """Whether it is long, and mixes letters and digits as no name or version does."""
    if not re.fullmatch(r"[\w+/=.-]{20,}", value) or is_path(value):
        return False
    pieces = re.split(r"[-_./+=]", value)
    return sum(len(p) for p in pieces if not (p.isalpha() or p.isdigit())) >= 8


def _any_of(values: Iterable[str]) -> re.Pattern[str]:
    """Matches each value, also as a URL, JSON or Python spells it. A short one must stand alone."""
    spellings = {
        spelling
        for value in values
        if len(value) >= _SHORTEST
        for spelling in (
            value,
            quote(value, safe="", errors="replace"),
            json.dumps(value)[1:-1],
            repr(value)[1:-1],
        )
    }
    return re.compile("|".join(map(_pattern, sorted(spellings, key=len, reverse=True))) or "(?!)")


def _pattern(value: str) -> str:
    if len(value) > _LONGEST_WORD:
        return re.escape(value)
    if value.isalpha():  # Not as part of a name, a path or a URL's scheme.
        return rf"(?<![\w/-]){value}(?![\w/-]|://)"
    return rf"(?<![^\W_]){re.escape(value)}(?![^\W_])"


@cache
def _names() -> tuple[re.Pattern[str], re.Pattern[str]]:
    """The names of secrets, and of places. Generated servers mask their logs by the same file."""
    rules = yaml.load((installed_root() / "template/shared/secret.yml").read_bytes(), YAML_LOADER)
    return re.compile(f"(?i){rules['name']}|{rules['word']}"), re.compile(f"(?i){rules['place']}")
