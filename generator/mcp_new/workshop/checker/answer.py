"""What came back from one step of a check, and what was found in the code."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any

Step = dict[str, Any]  # One entry under `checks` in a lesson.yml.


@dataclass(frozen=True)
class Answer:
    sent: str
    text: str  # All the words in it.
    data: dict[str, Any] = field(default_factory=dict)  # With the protocol's own keys.
    error: bool = False
    absent: bool = False  # There was nothing to ask, so it meets no expectation.
    file: str = ""  # Where to look, if the step knows better than the lesson does.
    note: str = ""  # What else the step saw go wrong.
    log: Callable[[], str] = str


@dataclass(frozen=True)
class Slip:
    """A well-known mistake in the learner's code. `slip_KIND` and `slip_KIND_hint` describe it."""

    kind: str
    line: int
    values: dict[str, str] = field(default_factory=dict)
