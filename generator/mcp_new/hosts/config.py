"""One config file of a host: its entries, and its text with one of them changed."""

from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any, TypeVar

from ..errors import Failure
from .formats import Keys, Malformed, jsonc, nested
from .host import Entry, Host

LIMIT_MB = 200  # Claude Code keeps history in its file, which can reach tens of megabytes.
_BOM = "\ufeff"
_T = TypeVar("_T")


@dataclass(frozen=True)
class Config:
    host: Host
    path: Path
    raw: bytes | None  # None if there is no such file.
    text: str
    data: dict[str, Any]

    @property
    def section(self) -> Keys:
        return self.host.section(self.path, self.data)

    def entries(self, section: Keys | None = None) -> dict[str, Any]:
        """Raises `Failure` if the section is there and is not a mapping."""
        found = self.data
        for key in section or self.section:
            found = {} if found.get(key) is None else found[key]
            if not isinstance(found, dict):
                raise self.host.t.failure("bad_section", file=self.path, key=key)
        return found

    @property
    def has_bom(self) -> bool:
        return (self.raw or b"").startswith(_BOM.encode())

    def rejected(self) -> list[str]:
        """What the file has that can be read here but not by its host."""
        if not self.host.rejects:
            return []
        used = jsonc.extensions(self.text) | ({"bom"} if self.has_bom else set())
        return sorted(used & self.host.rejects)

    def repeated(self) -> Iterator[str]:
        """Each key, down to the entries' names, that is written twice. Only the last one counts."""
        section = self.section
        for depth, key in enumerate([*section, None]):
            if self.entries(section[:depth]) if depth else self.data:
                written = Counter(self.host.format.keys_of(self.text, section[:depth]))
                yield from (name for name, n in written.items() if n > 1 and key in (name, None))

    def with_entry(self, name: str, entry: Entry) -> bytes:
        expected = _with(self.data, [*self.section, name], entry)

        def edit(text: str) -> str:
            for keys, value in _differences(self.data, expected, []):
                if value is _GONE:
                    text = self.host.format.drop(text, keys)
                else:
                    text = self.host.format.put(text, keys, value)
            return text

        return self._edited(edit, expected, bom="bom" not in self.host.rejects)

    def without_entry(self, name: str) -> bytes:
        rest = {key: entry for key, entry in self.entries().items() if key != name}
        expected = _with(self.data, self.section, rest)
        return self._edited(
            lambda text: self.host.format.drop(text, [*self.section, name]), expected
        )

    def without_section(self, name: str) -> bytes:
        """Remove the last entry with the section around it, unless that would take a comment."""
        emptied, key = self.without_entry(name), self.section[0]
        rest = {other: value for other, value in self.data.items() if other != key}
        with suppress(Failure):
            gone = self._edited(lambda text: self.host.format.drop(text, [key]), rest)
            if all(gone.count(mark) == emptied.count(mark) for mark in (b"//", b"/*", b"#")):
                return gone
        return emptied

    def _edited(
        self, edit: Callable[[str], str], expected: dict[str, Any], *, bom: bool = True
    ) -> bytes:
        """Apply an edit, and prove that the result means what it should."""
        is_crlf = 0 < self.text.count("\r\n") == self.text.count("\n")
        with suppress(Exception):  # Each library has its own ways to refuse an unusual layout.
            text = edit(self.text.replace("\r\n", "\n") if is_crlf else self.text)
            text = text.replace("\n", "\r\n") if is_crlf else text
            result = self.host.format.loads(text)
            # In TOML, a table that only its subtables implied goes with the last of them.
            if expected in (result, nested(self.section, {}) | result):
                return (_BOM * (bom and self.has_bom) + text).encode()
        raise self.host.t.failure("cannot_edit", file=self.path, key=".".join(self.section))


_GONE = object()


def _with(data: dict[str, Any], keys: Keys, value: Any) -> dict[str, Any]:
    inner = _with(data.get(keys[0]) or {}, keys[1:], value) if keys[1:] else value
    return data | {keys[0]: inner}


def _differences(old: Any, new: Any, keys: Keys) -> Iterator[tuple[Keys, Any]]:
    """The smallest edits that turn `old` into `new`, so that comments between them survive."""
    if old is new or old == new:
        return
    if not (isinstance(old, dict) and isinstance(new, dict)):
        yield keys, new
        return
    for key, value in new.items():
        yield from _differences(old.get(key, _GONE), value, [*keys, key])
    for key in old:
        if key not in new:
            yield [*keys, key], _GONE


def sources(host: Host, root: Path) -> list[tuple[Path, Keys | None]]:
    """Each file that the host reads in a folder, and where if not in the usual section.

    Of two entries with one name, the host uses the one from the later source.
    """
    user = host.active_files("user", root)
    paths = dict.fromkeys([*host.read_files("user", root), *host.read_files("project", root)])
    private = [(path, keys) for path in user for keys in host.private_sections(root)]
    return [*((path, None) for path in paths), *private]


def read(host: Host, path: Path) -> Config:
    """Raises `Failure` unless the file is absent, or parses to a mapping."""
    t = host.t
    if not path.exists():
        return parse(host, path, None)
    if not path.is_file():
        raise t.failure("not_a_file", file=path)
    if path.stat().st_size > LIMIT_MB << 20:
        raise t.failure("too_big", file=path, limit=LIMIT_MB)
    try:
        return parse(host, path, path.read_bytes())
    except OSError as error:
        raise t.failure("unreadable", file=path, reason=error.strerror) from None


def peek(host: Host, path: Path, keys: Keys, kind: type[_T]) -> _T:
    """One value of a file, or an empty one if it is not there, or is not of that kind."""
    with suppress(Failure, LookupError, TypeError):
        found: Any = read(host, path).data
        for key in keys:
            found = found[key]
        if isinstance(found, kind):
            return found
    return kind()


def parse(host: Host, path: Path, raw: bytes | None) -> Config:
    t = host.t
    try:
        text = (raw or b"").decode("utf-8-sig")
        data = host.format.loads(text)
    except UnicodeDecodeError:
        raise t.failure("not_utf8", file=path) from None
    except Malformed as error:
        raise t.failure("malformed", file=path, **vars(error)) from None
    except (RecursionError, ValueError):  # Too deep, or a number or date that cannot be one.
        data = None
    if not isinstance(data, dict):
        raise t.failure("not_settings", file=path)
    return Config(host, path, raw, text, data)
