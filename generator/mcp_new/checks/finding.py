"""One thing that is wrong, and what to do about it."""

from dataclasses import dataclass
from typing import Literal

from ..i18n import Messages

Severity = Literal["error", "warning"]  # Only an error fails `mcp-new check`.


@dataclass(frozen=True)
class Finding:
    id: str  # Stable, in kebab case, and listed in docs/check.md.
    severity: Severity
    evidence: str
    remedy: str


@dataclass(frozen=True)
class Findings:
    """Makes findings from `locales/findings.yml`, where a text's last line is the remedy."""

    locale: str

    def error(self, id: str, /, **values: object) -> Finding:
        return self._make(id, "error", values)

    def warning(self, id: str, /, **values: object) -> Finding:
        return self._make(id, "warning", values)

    def _make(self, id: str, severity: Severity, values: dict[str, object]) -> Finding:
        text = Messages("findings", self.locale).failure(id, **values)
        return Finding(id, severity, text.cause.strip(), text.remedy)
