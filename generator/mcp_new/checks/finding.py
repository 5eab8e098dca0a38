"""One thing that is wrong, and what to do about it."""

from dataclasses import dataclass
from typing import Literal

Severity = Literal["error", "warning"]  # Only an error fails `mcp-new check`.


@dataclass(frozen=True)
class Finding:
    id: str  # Stable, in kebab case, and listed in docs/check.md.
    severity: Severity
    evidence: str
    remedy: str
