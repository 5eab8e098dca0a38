"""One thing that was found, and what to do about it."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal, Self

from ..errors import Failure
from ..i18n import Messages

# Only an error fails a command. Only `workshop doctor` reports what is in order.
Severity = Literal["error", "warning", "ok"]


@dataclass(frozen=True)
class Finding:
    id: str  # Stable, and in kebab case. Those of `check` are listed in its docs.
    severity: Severity
    evidence: str
    remedy: str = ""

    @classmethod
    def of(cls, id: str, failure: Failure, severity: Severity = "error") -> Self:
        return cls(id, severity, failure.cause.strip(), failure.remedy)


@dataclass(frozen=True)
class Findings:
    """Makes findings from `locales/<topic>.yml`, by id. A text's last line is the remedy."""

    locale: str
    topic: str = "findings"
    shared: Mapping[str, object] = field(default_factory=dict)  # Values that any text may use.

    def error(self, id: str, /, **values: object) -> Finding:
        return self.make(id, "error", **values)

    def warning(self, id: str, /, **values: object) -> Finding:
        return self.make(id, "warning", **values)

    def make(self, id: str, severity: Severity, /, **values: object) -> Finding:
        text = Messages(self.topic, self.locale).failure(id, **self.shared, **values)
        return Finding.of(id, text, severity)
