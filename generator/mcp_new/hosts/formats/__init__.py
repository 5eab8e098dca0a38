"""Read a config's text, and change one value in it while the rest keeps its text."""

from collections.abc import Sequence
from typing import Any, Protocol

Keys = Sequence[str]


class Malformed(Exception):
    """The text does not parse. `problem` quotes no value, since a value may be a secret."""

    def __init__(self, problem: str, line: int, column: int) -> None:
        super().__init__(problem)
        self.problem, self.line, self.column = problem, line, column


class Format(Protocol):
    """What each module of this package provides."""

    def loads(self, text: str) -> Any: ...

    def dumps(self, data: dict[str, Any]) -> str: ...

    def keys_of(self, text: str, keys: Keys) -> list[str]:
        """The keys of a mapping that exists, each as often as it is written."""

    def put(self, text: str, keys: Keys, value: Any) -> str:
        """Set a value. Its parent exists and is a mapping."""

    def drop(self, text: str, keys: Keys) -> str:
        """Remove a value that exists."""


def nested(keys: Keys, value: Any) -> Any:
    for key in reversed(keys):
        value = {key: value}
    return value
