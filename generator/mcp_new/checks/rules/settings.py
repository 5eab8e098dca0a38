"""A server starts and lists without its required settings, but the calls that need them fail."""

from collections.abc import Iterator

from ...probe.missing import missing_settings
from ..finding import Finding, Findings
from ..visit import Visit


def check(visit: Visit, say: Findings) -> Iterator[Finding]:
    yield from missing(missing_settings(visit.modern.log), say)


def missing(names: list[str], say: Findings) -> Iterator[Finding]:
    if names:
        yield say.error("setting-missing", names=", ".join(names), first=names[0])
