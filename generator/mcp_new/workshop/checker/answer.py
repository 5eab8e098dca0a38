"""What came back from one step of a check."""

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
    log: Callable[[], str] = str
